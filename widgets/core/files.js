// Files to and from the user's own device, which outlives the server.
import { _, isolated } from "./words.js";

/** @param {{ name: string, base64: string }} file as `download` in ui/core/widget.py packs it */
export function download({ name, base64 }) {
  downloadBytes(
    name,
    Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
  );
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function downloadBytes(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Sends an intent, and downloads the file that the kernel answers with.
 * @param {import("./frame.js").Frame<any>} frame
 * @param {string} intent
 * @param {Record<string, unknown>} [values]
 */
export async function fetchFile(frame, intent, values = {}) {
  const { ok, reply } = await frame.send(intent, values);
  if (ok) download(reply);
}

/** Jupyter's server drops the connection on a message over 10 MB, and the app's on one over 3 MB. */
const UPLOAD_MB = { jupyter: 9, app: 2 };

/**
 * Lets the user pick a file, and sends it with an intent: `on_<intent>(name, data)`.
 * @param {import("./frame.js").Frame<any>} frame
 * @param {string} intent
 * @param {string} accept
 * @param {boolean} [multiple] then they are sent one by one
 * @returns {Promise<import("./frame.js").Answer>}
 */
export function sendFile(frame, intent, accept, multiple = false) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  return new Promise((resolve) => {
    input.onchange = async () => {
      const most = UPLOAD_MB[frame.host.app ? "app" : "jupyter"];
      const files = [...(input.files ?? [])];
      /** @type {import("./frame.js").Answer} */
      let answer = { ok: false };
      const problems = [];
      for (const file of files) {
        const { name, size } = file;
        if (size > most * 1e6) problems.push(_("{name} is larger than {n} MB.", { name, n: most }));
        else answer = await frame.send(intent, { name }, { buffers: [await file.arrayBuffer()] });
        if (size <= most * 1e6 && answer.error)
          problems.push(`${files.length > 1 ? `${isolated(name)}: ` : ""}${answer.error}`);
      }
      if (problems.length) frame.complain(problems.join("\n"));
      resolve(answer);
    };
    input.click();
  });
}
