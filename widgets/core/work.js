// Keeps a student's work in the browser and offers it back. The other half is work/keeping.py.
import { html, nothing, render } from "lit-html";
import { openDialog } from "./dialog.js";
import { fetchFile, sendFile } from "./files.js";
import { waysToHandIn } from "./handing.js";
import { askNickname } from "./nickname.js";
import { copies, discard, lastLearner, learnerOf, names, nicknameOf, remember, store } from "./store.js";
import { _, isolated, language } from "./words.js";

/** @typedef {import("./frame.js").Frame} Frame */
/** @typedef {import("./store.js").Copy} Copy */

/**
 * @typedef {object} Notebook the JupyterLab notebook around a widget; see notebook/index.js
 * @property {() => Copy[]} held the work in its file
 * @property {(copy: Copy, taken?: Copy) => void} keep takes the newest work, and what was just merged into it
 * @property {(copy: Copy) => void} discard leaves this out of the next save
 * @property {Set<() => Promise<unknown>>} askers a save calls one of them first
 * @property {() => void} [forStudents] downloads a teacher's own lesson without her work
 */
/** @typedef {Copy & { inFile?: boolean }} Earlier */
/** @typedef {{ copy?: Omit<Copy, "time">, learner: string | null, offered: string[], fitting: string[], presumed: string[] }} Compared */

/** How long storing waits, so that a burst of actions is stored once. */
const GATHER_MS = 300;
const OFFERED = 3;
/** Tells the page's other widgets that the offer has been answered. */
const SETTLED = "rolling-huckepack-settled";

/** @param {Frame} frame @returns {Notebook | undefined} */
const notebookOf = (frame) => /** @type {{ notebook?: Notebook }} */ (frame.model).notebook;

/** The browser's copies, and what only the notebook's file has, the newest first.
 * @param {Frame} frame @returns {Earlier[]} */
function earlierWork(frame) {
  const kept = copies();
  const isKept = (/** @type {Copy} */ { tag, time, text }) =>
    kept.some((copy) => copy.tag === tag && (copy.time >= time || copy.text === text));
  const inFile = (notebookOf(frame)?.held() ?? []).filter((copy) => !isKept(copy));
  return [...kept, ...inFile.map((copy) => ({ ...copy, inFile: true }))].sort((a, b) => b.time - a.time);
}

/**
 * Tells Python which copies there are, and stores the newest one.
 * @param {Frame} frame
 * @param {Copy} [taken] has just been brought back
 * @returns {Promise<{ offered: Earlier[], fitting: Earlier[], presumed: Earlier[], stored: boolean } | undefined>}
 */
async function compare(frame, taken) {
  const [had, time] = [earlierWork(frame), Date.now()];
  const { context } = /** @type {Partial<import("../notebook/jupyter.js").Manager>} */ (
    frame.model.widget_manager
  );
  const values = {
    copies: had.map((copy) => ({
      tag: copy.tag,
      keys: copy.keys,
      learner: learnerOf(copy),
      nickname: nicknameOf(copy),
    })),
    cells: context?.model.sharedModel.cells?.map((cell) => cell.id) ?? [],
    device: lastLearner(),
  };
  /** @type {import("./frame.js").Answer<Compared>} */
  const { ok, reply } = await frame.send("compare", values, { quiet: true, patient: true });
  if (!ok) return undefined;
  if (reply.copy && reply.learner) remember(reply.learner);
  if (reply.copy) notebookOf(frame)?.keep({ ...reply.copy, time }, taken);
  const tagged = (/** @type {string[]} */ tags) => had.filter((copy) => tags.includes(copy.tag));
  return {
    offered: tagged(reply.offered),
    fitting: tagged(reply.fitting),
    presumed: tagged(reply.presumed),
    stored: !reply.copy || store(reply.copy),
  };
}

/**
 * Stores the work after each change, and offers earlier work back.
 * @param {Frame} frame
 * @param {HTMLElement} place for the offer
 */
export function keepWork(frame, place) {
  if (frame.host.preview) return;
  if (frame.host.in_class && !copies().length) return; // its server keeps the work
  let timer = 0;
  async function keep() {
    timer = 0;
    const found = await compare(frame);
    if (!found) return;
    const warning = found.stored || frame.host.app ? nothing : full(frame);
    const asked = found.offered.length
      ? offer(frame, found.offered)
      : found.presumed.map((copy) => samePerson(frame, copy));
    render([warning, asked], place);
  }
  const soon = () => {
    timer ||= setTimeout(keep, GATHER_MS);
  };
  if (!frame.host.keeps_work) frame.listen("change:view", soon);
  window.addEventListener(SETTLED, keep, { signal: frame.signal });
  const ask = () => compare(frame);
  notebookOf(frame)?.askers.add(ask);
  frame.onClose(() => {
    clearTimeout(timer);
    notebookOf(frame)?.askers.delete(ask);
  });
  keep();
}

/** The warning that stays for as long as the newest work is not stored. @param {Frame} frame */
const full = (frame) => html`<div class="rh-card rh-row" role="alert" data-full>
  <b>${_("This browser cannot keep your work. Download it before you leave.")}</b>
  <button @click=${() => downloadWork(frame)}>${_("Download my work")}</button>
  ${copies().length ? html`<button @click=${() => openCopies(frame, true)}>${_("Make room")}</button>` : nothing}
</div>`;

/** @param {Frame} frame @param {Earlier[]} earlier */
function offer(frame, earlier) {
  const question = earlier.every((copy) => copy.inFile)
    ? _("This notebook holds some work. Go on with it?")
    : _("This browser has kept some work. Is it yours?");
  const more = html`<button @click=${() => openCopies(frame)}>${_("Earlier work")}</button>`;
  return html`<div class="rh-card rh-row" role="group" aria-label=${_("Earlier work")}>
    <b>${question}</b>
    ${earlier.slice(0, OFFERED).map((copy) => html`<button data-restore @click=${() => restore(frame, copy)}>${label(copy)}</button>`)}
    ${earlier.length > OFFERED ? more : nothing}
    <button data-afresh @click=${() => frame.send("start_afresh").then(settled)}>${_("No, start afresh")}</button>
  </div>`;
}

/** Asks whether the student is the one who made this copy, in another notebook. @param {Frame} frame @param {Copy} copy */
function samePerson(frame, copy) {
  const answer = (/** @type {boolean} */ is_same) => () =>
    frame.send("same_person", { is_same }).then(settled);
  const about = [when(copy), isolated(nicknameOf(copy))].filter(Boolean).join(", ");
  return html`<div class="rh-card rh-row" role="group" aria-label=${_("Whose work is this?")}>
    <b>${_("Someone has worked in this browser ({about}). Was that you?", { about })}</b>
    <button data-same @click=${answer(true)}>${_("Yes, that was me")}</button>
    <button data-someone-else @click=${answer(false)}>${_("No, I am someone else")}</button>
  </div>`;
}

const settled = () => window.dispatchEvent(new Event(SETTLED));

/**
 * Lets the user pick a file with work, and shows what was left out of it.
 * @param {Frame} frame
 * @param {"restore_work" | "load"} intent
 */
export async function bringBack(frame, intent) {
  const [remark] = await sendFile(frame, intent);
  if (remark) frame.complain(remark);
  settled();
}

/** Asks for the nickname, and lets the copies take it. @type {typeof askNickname} */
const named = (frame, purpose) => askNickname(frame, purpose).finally(settled);

/** @param {Frame} frame */
const downloadWork = async (frame) => (await named(frame, "download")) && fetchFile(frame, "download_work");

/** @param {Frame} frame */
async function handInFile(frame) {
  if (!(await named(frame, "file"))) return;
  /** @type {import("./frame.js").Answer<import("./files.js").Packed>} */
  const { ok, reply } = await frame.send("download_work");
  if (!ok) return;
  let said = "";
  openDialog(frame, _("Hand in"), ({ redraw }) => {
    const say = (/** @type {string} */ text) => {
      said = text;
      redraw();
    };
    return html`<div class="rh-stack">${waysToHandIn(reply, say, "rh-row")}<p role="status">${said}</p></div>`;
  });
}

/** @param {Copy} copy */
const when = (copy) =>
  new Date(copy.time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

/** @param {Earlier} copy */
function label(copy) {
  const about = [names(copy), copy.inFile && _("in this notebook")].filter(Boolean).join(", ");
  return _("Go on from {time}", { time: when(copy) }) + (about ? ` (${about})` : "");
}

/** @param {Frame} frame @param {Earlier} copy */
async function restore(frame, copy) {
  // A file's work goes on under a new tag, since the browser that saved it may go on under the old one.
  // So does a copy that the file is ahead of, which must not take the place of that.
  const behind = !copy.inFile && earlierWork(frame).some(({ inFile, tag }) => inFile && tag === copy.tag);
  const values = copy.inFile || behind ? {} : { tag: copy.tag };
  const { ok } = await frame.send("restore_work", values, {
    buffers: [new TextEncoder().encode(copy.text).buffer],
  });
  if (ok && !behind) await compare(frame, copy);
  settled();
}

/** @param {Frame} frame @param {boolean} [all] also the copies of other lessons, which can only be deleted here */
async function openCopies(frame, all = false) {
  const fitting = ((await compare(frame))?.fitting ?? earlierWork(frame)).map((copy) => copy.tag);
  openDialog(frame, _("Earlier work"), ({ close, redraw }) => {
    /** @param {Earlier} copy */
    const row = (copy) => {
      const take = () => {
        close();
        restore(frame, copy);
      };
      const remove = () => {
        if (copy.inFile) notebookOf(frame)?.discard(copy);
        else discard(copy);
        redraw();
        settled();
      };
      const from = [copy.keys[0]?.split("/")[0], when(copy), names(copy)].filter(Boolean).join(", ");
      return html`<div class="rh-row rh-kept">
        ${fitting.includes(copy.tag) ? html`<button @click=${take}>${label(copy)}</button>` : html`<span>${from}</span>`}
        <button @click=${remove}>${_("Delete")}</button></div>`;
    };
    const kept = all ? copies() : earlierWork(frame).filter((copy) => fitting.includes(copy.tag));
    return kept.length ? kept.map(row) : html`<p>${_("This browser has kept nothing yet.")}</p>`;
  });
}

/**
 * The buttons that download all the notebook's work and bring it back.
 * @param {import("./frame.js").Frame<object & { has_folder?: boolean }>} frame
 * @param {() => void} [first] closes the dialog that holds the buttons
 */
export function workButtons(frame, first = () => {}) {
  if (frame.host.preview) return nothing; // it stores no work
  /** @param {() => unknown} action */
  const click = (action) => () => {
    first();
    action();
  };
  const earlier = html`<button data-work="earlier" @click=${click(() => openCopies(frame))}>${_("Earlier work")}</button>`;
  // A student's other buttons are in the menu under their nickname.
  if (frame.host.student) return copies().length ? html`<div class="rh-row">${earlier}</div>` : nothing;
  const handIn = async (/** @type {EventOn<HTMLButtonElement>} */ { currentTarget: button }) => {
    if ((await named(frame, "hand in")) && (await frame.send("hand_in_all")).ok)
      button.textContent = _("Handed in. It stays up to date.");
  };
  const forStudents = notebookOf(frame)?.forStudents;
  return html`<div class="rh-row">
    ${forStudents ? html`<button data-work="for-students" @click=${click(forStudents)}>${_("Copy for students")}</button>` : nothing}
    ${frame.view.has_folder ? html`<button data-work="hand-in" @click=${handIn} .textContent=${_("Hand in everything")}></button>` : nothing}
    ${frame.view.has_folder || frame.host.in_class ? nothing : html`<button data-work="file" @click=${click(() => handInFile(frame))}>${_("Hand in")}</button>`}
    <button data-work="download" @click=${click(() => downloadWork(frame))}>${_("Download my work")}</button>
    <button data-work="upload" @click=${click(() => bringBack(frame, "restore_work"))}>${_("Bring it back")}</button>
    ${frame.host.keeps_work && !copies().length ? nothing : earlier}
    ${frame.host.in_class ? nothing : html`<button data-work="nickname" @click=${click(() => named(frame, "change"))}>${_("Nickname")}</button>`}
  </div>`;
}
