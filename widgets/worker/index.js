// The site's Python, in a thread of its own. widgets/site/python.js calls it, and
// rolling_huckepack/site/browser.py answers.

/** @typedef {{ mkdirTree(path: string): void, writeFile(path: string, bytes: Uint8Array, options: object): void }} Disk */

import { forgetSnapshot, free, keepSnapshot, keptSnapshot } from "./snapshot.js";

const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";
const WASM = "application/wasm";
const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
const get = fetch.bind(self);

/** @type {Promise<{ sizes: Record<string, number>, later: Record<string, string>, info: unknown }>} */
const index = get(here("packs.json")).then((response) => response.json());
/** Packs that were fetched ahead. A browser may keep a blob on disk. @type {Map<string, Blob | undefined>} */
const ready = new Map();

/** @param {string} name */
async function download(name) {
  const response = await get(here(`${name}.pack`));
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response;
}

/** A pack's content. @param {string} name @param {(bytes: number) => void} [count] */
async function opened(name, count = () => {}) {
  const counting = new TransformStream({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const body = /** @type {ReadableStream} */ ((await download(name)).body);
  const content = body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
  return new Response(content).arrayBuffer();
}

/** Writes a pack's files into Python's file system. @param {Disk} disk @param {Uint8Array} bytes */
function unpack(disk, bytes) {
  let [at, folder] = [bytes.indexOf(10) + 1, ""];
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== folder) disk.mkdirTree(parent);
    disk.writeFile(path, bytes.subarray(at, at + size), { canOwn: true });
    [at, folder] = [at + size, parent];
  }
}

/** Returns a pack at once, by a blocking request if need be: an import cannot wait. @param {string} name */
function fetchNow(name) {
  const fetched = ready.get(name);
  ready.set(name, undefined); // a pack is unpacked once, so it need not stay in memory
  try {
    if (fetched) return new FileReaderSync().readAsArrayBuffer(fetched);
  } catch {
    // A browser that is short of memory may have dropped the blob.
  }
  const request = new XMLHttpRequest();
  request.open("GET", here(`${name}.pack`), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${name}.pack: ${request.status}`);
  return request.response;
}

async function fetchAhead() {
  const names = new Set(Object.values((await index).later));
  const keep = async (/** @type {string} */ name) => ready.set(name, await (await download(name)).blob());
  await Promise.allSettled([...names].filter((name) => !ready.has(name)).map(keep));
}

async function start() {
  const snapshot = keptSnapshot();
  const { sizes, later, info } = await index;
  let [bytes, told] = [0, -1];
  const count = (/** @type {number} */ more) => {
    bytes += more;
    const percent = Math.floor((100 * bytes) / (sizes.python + sizes.emscripten + sizes.first));
    if (percent > told) postMessage({ loaded: percent / 100 });
    told = percent;
  };
  const first = opened("first", count); // Python's WebAssembly is compiled meanwhile
  const [wasm, { loadPyodide }, module] = await Promise.all([
    opened("python", count),
    import(here("pyodide.js")),
    opened("emscripten", count).then(
      (code) => import(URL.createObjectURL(new Blob([code], { type: "text/javascript" }))),
    ),
  ]);
  // Pyodide fetches its own WebAssembly, and with no packages in its list nothing else.
  const headers = { "Content-Type": WASM };
  self.fetch = async (what, how) =>
    `${what}`.endsWith(".wasm") ? new Response(wasm, { headers }) : get(what, how);
  const kept = await snapshot;
  const loading = loadPyodide({
    _loadSnapshot: kept,
    _makeSnapshot: !kept,
    indexURL: here("."),
    packageBaseUrl: here("."),
    stdLibURL: EMPTY_ZIP,
    env: { PYTHONPATH: "/lib/python3.14:/lib/python3.14/dist-packages" }, // where the packs put their files
    lockFileContents: { info, packages: {} },
    async createPyodideModule(/** @type {object} */ settings) {
      const made = await module.default(settings);
      // Pyodide does not make room for a snapshot.
      if (kept && kept.byteLength > made.HEAP8.length) made.growMemory(kept.byteLength);
      return made;
    },
    fsInit: async (/** @type {Disk} */ disk) => unpack(disk, new Uint8Array(await first)),
  });
  const [python] = await Promise.all([loading, first]); // Pyodide would wait for ever for a pack that fails
  self.fetch = get;
  for (const used of [wasm, kept]) if (used) free(used);
  if (!kept) {
    python.runPython("from rolling_huckepack.site import warming; warming.warm_up()");
    keepSnapshot(() => python.makeMemorySnapshot());
  }
  const take = (/** @type {{ toJs(): Uint8Array }} */ content) => unpack(python.FS, content.toJs());
  python.pyimport("rolling_huckepack.site.later").Later(JSON.stringify(later), fetchNow, take);
  const tell = (/** @type {string} */ text) => postMessage(JSON.parse(text));
  const browser = python.pyimport("rolling_huckepack.site.browser").Browser(tell);
  return { python, browser };
}

const started = start();
started.catch(forgetSnapshot); // in case that is the cause
/** @type {Promise<void> | undefined} */
let physics;

async function loadPhysics() {
  const [wasmBinary, module] = await Promise.all([opened("physics"), import(here("mujoco.js"))]);
  const { python } = await started;
  python.pyimport("rolling_huckepack.site.mujoco_bridge").install(await module.default({ wasmBinary }));
  free(wasmBinary);
}

self.onmessage = async ({ data: { name, values, needs } }) => {
  if (name === "fetch ahead") return fetchAhead().then(() => postMessage({ fetched: true }));
  try {
    if (needs?.physics) physics ??= loadPhysics();
    const [{ browser }] = await Promise.all([started, physics]);
    postMessage({ began: true });
    postMessage({ answer: browser.call(name, JSON.stringify(values)) });
  } catch (error) {
    postMessage({ failed: String(error) });
  }
};
