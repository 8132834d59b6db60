// Notes when a page becomes playable, how far it shifts, how long each input takes to be painted, and its wasm's memory.
window.watched = { ready: 0, shift: 0, inputs: new Map(), memory: undefined };
new MutationObserver(() => (watched.ready ||= performance.now())).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) if (!entry.hadRecentInput) watched.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) {
    const { interactionId, duration, processingStart, processingEnd } = entry;
    const [painted, handled] = watched.inputs.get(interactionId) ?? [0, 0];
    if (interactionId) watched.inputs.set(interactionId, [Math.max(painted, duration), handled + processingEnd - processingStart]);
  }
}).observe({ type: "event", durationThreshold: 16 });
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, parts) {
    const instance = new Instance(...parts);
    watched.memory = instance.exports.memory;
    return instance;
  },
});
