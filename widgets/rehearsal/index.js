// Runs Python under Node while the site is built. rolling_huckepack/site/tools.py gives the order.

/** @typedef {{ pyodide: string, folders: Record<string, string>, source: string }} Order */
const { order, process } =
  /** @type {typeof globalThis & { order: Order, process: { exitCode: number } }} */ (globalThis);
const { loadPyodide } = await import(order.pyodide);
// The bytecode is the same each time, and is smaller without the columns of its source.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ stdout: console.error, env }); // what a notebook prints is not the result
for (const [place, folder] of Object.entries(order.folders)) python.mountNodeFS(place, folder);
try {
  console.log(python.runPython(order.source));
} catch (error) {
  console.error(String(error)); // Node would print all of Pyodide's one line
  process.exitCode = 1;
}

export {};
