const js = require("@eslint/js");
const globals = require("globals");

const WORKER = "worker.js";
const ENGINE = "engine.js";
const SHARED = "{dailies,disk,fold,start,stored}.js";
const NODE = "{match.node,eslint.config}.js";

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
  { files: ["{start,thinker}.js"], languageOptions: { globals: { fromDisk: "readonly" } } },
  { files: ["{loader,relay,waker}.js"], languageOptions: { globals: { startModule: "readonly" } } },
  { files: ["{dailies,pages}.js"], languageOptions: { globals: { stored: "readonly" } } },
  { files: ["today.js"], languageOptions: { globals: { dailies: "readonly" } } },
  { files: ["{search,sifter}.js"], languageOptions: { globals: { folding: "readonly" } } },
  { files: [WORKER], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  { files: [NODE], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: [ENGINE], languageOptions: { globals: globals.worker } },
  { files: ["{start,relay}.js", ENGINE], languageOptions: { globals: { wasm_bindgen: "readonly" } } },
];
