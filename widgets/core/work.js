// Keeps a student's work in the browser and offers it back. The other half is learners/portfolio.py.
import { html, nothing, render } from "lit-html";
import { openDialog } from "./dialog.js";
import { fetchFile, sendFile } from "./files.js";
import { copies, discard, lastLearner, learnerOf, names, remember, store } from "./store.js";
import { _, language } from "./words.js";

/** @typedef {import("./frame.js").Frame<any>} Frame */
/** @typedef {import("./store.js").Copy} Copy */

/** A burst of actions is stored once, after the board has been drawn. */
const GATHER_MS = 300;
const OFFERED = 3;
/** Tells the page's other widgets that the offer has been answered. */
const SETTLED = "rolling-huckepack-settled";

/**
 * Tells Python which copies the browser has, and stores the newest one.
 * @param {Frame} frame
 * @returns {Promise<{ offered: Copy[], fitting: Copy[], stored: boolean } | undefined>}
 */
async function compare(frame) {
  const [had, time] = [copies(), Date.now()];
  /** @type {any} */
  const manager = frame.model.widget_manager;
  const values = {
    copies: had.map((copy) => ({ tag: copy.tag, keys: copy.keys, learner: learnerOf(copy) })),
    cells: manager.context?.model.sharedModel.cells?.map((/** @type {any} */ cell) => cell.id) ?? [],
    device: lastLearner(),
  };
  const { ok, reply } = await frame.send("compare", values, { quiet: true, patient: true });
  if (!ok) return undefined;
  if (reply.copy && reply.learner) remember(reply.learner);
  if (reply.copy) /** @type {any} */ (frame.model).keepInNotebook?.({ ...reply.copy, time });
  const tagged = (/** @type {string[]} */ tags) => had.filter((copy) => tags.includes(copy.tag));
  return {
    offered: tagged(reply.offered),
    fitting: tagged(reply.fitting),
    stored: !reply.copy || store(reply.copy),
  };
}

/**
 * @param {Frame} frame
 * @param {HTMLElement} place for the offer
 */
export function keepWork(frame, place) {
  if (frame.host.in_class && !copies().length) return; // its server keeps the work
  let [timer, warned] = [0, false];
  async function keep() {
    timer = 0;
    const found = await compare(frame);
    if (found && !found.stored && !warned && !frame.host.app) {
      warned = true;
      frame.complain(_("This browser cannot keep your work. Download it before you leave."));
    }
    if (found) render(found.offered.length ? offer(frame, found.offered) : nothing, place);
  }
  const soon = () => {
    timer ||= setTimeout(keep, GATHER_MS);
  };
  if (!frame.host.in_class) frame.listen("change:view", soon);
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
async function openCopies(frame) {
  const fitting = ((await compare(frame))?.fitting ?? copies()).map((copy) => copy.tag);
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
    const kept = copies().filter((copy) => fitting.includes(copy.tag));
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
  const earlier = html`<button data-work="earlier" @click=${click(() => openCopies(frame))}>${_("Earlier work")}</button>`;
  const handIn = async (/** @type {any} */ { currentTarget: button }) => {
    if ((await frame.send("hand_in_all")).ok) button.textContent = _("Handed in. It stays up to date.");
  };
  return html`<div class="rh-row">
    ${frame.view.has_folder ? html`<button data-work="hand-in" @click=${handIn} .textContent=${_("Hand in everything")}></button>` : nothing}
    <button data-work="download" @click=${click(() => fetchFile(frame, "download_work"))}>${_("Download my work")}</button>
    <button data-work="upload" @click=${click(() => sendFile(frame, "restore_work", ".json,.ipynb").then(settled))}>${_("Bring it back")}</button>
    ${frame.host.in_class && !copies().length ? nothing : earlier}
  </div>`;
}
