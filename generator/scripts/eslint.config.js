const js = require("@eslint/js");
const globals = require("globals");

const WORKER = "generator/scripts/worker.js";
const ENGINE = "generator/scripts/engine.js";
const SHARED = "generator/scripts/{disk,fold,start}.js";
const NODE = "islands/engine/examples/**/*.js";

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "script" },
    rules: {
      eqeqeq: "error",
      "no-alert": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: "Build nodes instead." })),
      ],
    },
  },
  {
    // Scripts on one page share a scope, so each keeps its names inside a function.
    ignores: [WORKER, ENGINE, NODE],
    languageOptions: { globals: globals.browser },
    rules: { strict: ["error", "function"], "no-implicit-globals": ["error", { lexicalBindings: true }] },
  },
  // The exceptions: each of these comes before the scripts that use its function.
  { files: [SHARED], rules: { strict: ["error", "global"] } },
  { files: ["generator/scripts/{start,thinker}.js"], languageOptions: { globals: { fromDisk: "readonly" } } },
  { files: ["generator/scripts/{loader,waker}.js"], languageOptions: { globals: { startModule: "readonly" } } },
  { files: ["generator/scripts/search.js"], languageOptions: { globals: { folding: "readonly" } } },
  { files: [WORKER], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  { files: [NODE], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: [ENGINE], languageOptions: { globals: globals.worker } },
  { files: ["generator/scripts/start.js", ENGINE], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
];
