// Keeps Python's memory as it is after its imports, so that a later visit need not run them again.
// A snapshot holds nobody's work. A browser that cannot keep one starts the slow way each time.

const CACHE = `rolling-huckepack python ${new URL("..", import.meta.url)}`;
const NAME = new URL("snapshot", import.meta.url).href; // in the folder of this release

/** @returns {Promise<ArrayBuffer | undefined>} */
export async function keptSnapshot() {
  try {
    return await (await caches.match(NAME, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

/** Gives many megabytes back at once, where the browser can. @param {ArrayBuffer & { transfer?(size: number): unknown }} memory */
export const free = (memory) => memory.transfer?.(0);

export const forgetSnapshot = () => self.caches?.delete(CACHE);

/** Keeps a snapshot in place of that of an earlier release. @param {() => Uint8Array<ArrayBuffer>} take */
export async function keepSnapshot(take) {
  try {
    const bytes = take();
    const response = new Response(new Blob([bytes]));
    free(bytes.buffer);
    await forgetSnapshot();
    await (await caches.open(CACHE)).put(NAME, response);
  } catch {
    // The store is full, or the site has no HTTPS.
  }
}
