// Files to and from the user's own device, which outlives the server.
import { _, isolated } from "./words.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {{ name: string, base64: string }} Packed a file, as `download` in ui/core/widget.py packs it */

/** @param {Packed} file */
export const bytesOf = ({ base64 }) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {Packed} file */
export const download = (file) => downloadBytes(file.name, bytesOf(file));

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function downloadBytes(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Sends an intent, and downloads the file that the kernel answers with.
 * @param {Frame} frame
 * @param {string} intent
 * @param {Record<string, unknown>} [values]
 */
export async function fetchFile(frame, intent, values = {}) {
  /** @type {import("./frame.js").Answer<Packed>} */
  const { ok, reply } = await frame.send(intent, values);
  if (ok) download(reply);
}

/** The largest upload, by host. Jupyter's server takes messages of 10 MB, and the app's of 3 MB. */
const UPLOAD_MB = { jupyter: 9, app: 2, site: 50 };

/**
 * Lets the user pick a file, and sends it as `sendFiles` does.
 * @param {Frame} frame
 * @param {string} intent
 * @param {{ multiple?: boolean }} [options]
 * @returns {Promise<(string | undefined)[]>}
 */
export function sendFile(frame, intent, { multiple = false } = {}) {
  // An iPad greys out the files of a filter that it does not know, such as .ipynb, so there is none.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple, hidden: true });
  document.body.append(input); // Safari may never tell an input outside the page what was picked
  input.oncancel = () => input.remove();
  return new Promise((resolve) => {
    input.onchange = () => {
      resolve(sendFiles(frame, intent, [...(input.files ?? [])]).finally(() => input.remove()));
    };
    input.click();
  });
}

/**
 * Sends files one by one to `on_<intent>(name, data)`, names those that were refused, and gives the replies.
 * @param {Frame} frame
 * @param {string} intent
 * @param {File[]} files
 */
export async function sendFiles(frame, intent, files) {
  const { app, keeps_work, in_class } = frame.host;
  const most = UPLOAD_MB[keeps_work && !in_class ? "site" : app ? "app" : "jupyter"];
  /** @type {(string | undefined)[]} */
  const replies = [];
  /** @param {File} file */
  async function refusal(file) {
    const name = file.name;
    if (file.size > most * 1e6) return _("{name} is larger than {n} MB.", { name, n: most });
    const data = await file.arrayBuffer().catch(() => undefined);
    if (!data) return _("{name} cannot be read. If it is a folder, take the files in it.", { name });
    /** @type {import("./frame.js").Answer<string>} */
    const { error, reply } = await frame.send(intent, { name }, { buffers: [data] });
    replies.push(reply);
    return error && `${files.length > 1 ? `${isolated(name)}: ` : ""}${error}`;
  }
  const problems = [];
  for (const file of files) problems.push(await refusal(file));
  if (problems.some(Boolean)) frame.complain(problems.filter(Boolean).join("\n"));
  return replies;
}
