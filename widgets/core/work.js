// Keeps a student's work in the browser and offers it back. The other half is ui/core/portfolio.py.
import { html, nothing, render } from "lit-html";
import { openDialog } from "./dialog.js";
import { fetchFile, sendFile } from "./files.js";
import { copies, discard, names, store } from "./store.js";
import { _, language } from "./words.js";

/** @typedef {import("./frame.js").Frame<any>} Frame */
/** @typedef {import("./store.js").Copy} Copy */

/** A burst of actions is stored once, after the board has been drawn. */
const GATHER_MS = 300;
const OFFERED = 3;
/** Tells the page's other widgets that the offer has been answered. */
const SETTLED = "rolling-huckepack-settled";

/**
 * @param {Frame} frame
 * @param {HTMLElement} place for the offer
 */
export function keepWork(frame, place) {
  const key = frame.model.get("work_key");
  let [timer, warned] = [0, false];
  async function keep() {
    timer = 0;
    const { ok, reply } = await frame.send("keep_work", {}, { quiet: true, patient: true });
    if (!ok) return;
    if (reply.keys.length && !store(reply) && !warned) {
      warned = true;
      frame.complain(_("This browser cannot keep your work. Download it before you leave."));
    }
    const open = !reply.settled && !reply.keys.includes(key);
    const earlier = open ? copies().filter((copy) => copy.tag !== reply.tag && copy.keys.includes(key)) : [];
    render(earlier.length ? offer(frame, earlier) : nothing, place);
  }
  const soon = () => {
    timer ||= setTimeout(keep, GATHER_MS);
  };
  frame.listen("change:view", soon);
  window.addEventListener(SETTLED, keep, { signal: frame.signal });
  frame.onClose(() => clearTimeout(timer));
  keep();
}

/** @param {Frame} frame @param {Copy[]} earlier */
function offer(frame, earlier) {
  const more = html`<button @click=${() => openCopies(frame)}>${_("Earlier work")}</button>`;
  return html`<div class="rh-card rh-row" role="group" aria-label=${_("Earlier work")}>
    <b>${_("This browser has kept some work. Is it yours?")}</b>
    ${earlier.slice(0, OFFERED).map((copy) => html`<button data-restore @click=${() => restore(frame, copy)}>${label(copy)}</button>`)}
    ${earlier.length > OFFERED ? more : nothing}
    <button data-afresh @click=${() => frame.send("start_afresh").then(settled)}>${_("No, start afresh")}</button>
  </div>`;
}

const settled = () => window.dispatchEvent(new Event(SETTLED));

/** @param {Copy} copy */
function label(copy) {
  const time = new Date(copy.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return _("Go on from {time}", { time }) + (names(copy) ? ` (${names(copy)})` : "");
}

/** @param {Frame} frame @param {Copy} copy */
async function restore(frame, { tag, text }) {
  await frame.send("restore_work", { tag }, { buffers: [await new Blob([text]).arrayBuffer()] });
  settled();
}

/** @param {Frame} frame */
function openCopies(frame) {
  const key = frame.model.get("work_key");
  openDialog(frame, _("Earlier work"), ({ close, redraw }) => {
    /** @param {Copy} copy */
    const row = (copy) => {
      const take = () => {
        close();
        restore(frame, copy);
      };
      const remove = () => {
        discard(copy);
        redraw();
        settled();
      };
      return html`<div class="rh-row rh-kept">
        <button @click=${take}>${label(copy)}</button><button @click=${remove}>${_("Delete")}</button></div>`;
    };
    const kept = copies().filter((copy) => !key || copy.keys.includes(key));
    return kept.length ? kept.map(row) : html`<p>${_("This browser has kept nothing yet.")}</p>`;
  });
}

/**
 * One click takes all the notebook's work home, and one brings it back.
 * @param {Frame} frame
 * @param {() => void} [first] closes the dialog that holds the buttons
 */
export function workButtons(frame, first = () => {}) {
  /** @param {() => unknown} action */
  const click = (action) => () => {
    first();
    action();
  };
  return html`<div class="rh-row">
    <button data-work="download" @click=${click(() => fetchFile(frame, "download_work"))}>${_("Download my work")}</button>
    <button data-work="upload" @click=${click(() => sendFile(frame, "restore_work", ".json").then(settled))}>${_("Bring it back")}</button>
    <button data-work="earlier" @click=${click(() => openCopies(frame))}>${_("Earlier work")}</button>
  </div>`;
}
