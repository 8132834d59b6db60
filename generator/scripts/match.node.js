// Runs an engine's module in Node. Each line in is a question and each line out its reply, as bytes with commas between.
// The arguments are the module's folder, how many times as fast its clock runs, and `cpu` or `wall`.
"use strict";
const { readFileSync } = require("node:fs");
const { createInterface } = require("node:readline");
const { runInThisContext } = require("node:vm");

const [folder, speed, timer] = process.argv.slice(1);
const wall = performance.now.bind(performance);
const cpu = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};
performance.now = () => Number(speed) * (timer === "cpu" ? cpu() : wall());

const engine = runInThisContext(`${readFileSync(`${folder}/bound.js`, "utf8")};wasm_bindgen`);
engine.initSync({ module: readFileSync(`${folder}/bound.wasm`) });
console.log("ready");
createInterface(process.stdin).on("line", (line) => {
  const reply = engine.think(Uint8Array.from(line.split(","), Number));
  console.log(reply ? reply.join() : "ERROR no answer");
});
