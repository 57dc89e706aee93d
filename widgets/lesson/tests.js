// A test as a student takes it. Every change is sent by itself, and the server keeps the time.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { _, decimal, ngettext } from "../core/words.js";
import { entry } from "./asking.js";
import { calculatorAtHand } from "./calculator.js";
import { draftsOf } from "./drafts.js";
import { DIAGRAMS } from "./exercises.js";
import { inline, prose } from "./prose.js";
import { sketch } from "./sketch.js";
import "./tests.css";

/**
 * @typedef {import("../core/frame.js").Frame<View>} Frame
 * @typedef {import("./asking.js").Asked & { number: string, text: string, answer: unknown, slip: string, worth: number,
 *   sketch: import("./sketch.js").Sketch | null, calculator: boolean, draft?: unknown, points?: number | null,
 *   solution?: string, finished?: unknown, why?: string }} Part
 * @typedef {{ stage: "ready" | "missed" | "writing" | "over" | "marked", tries_it: boolean, count: number,
 *   out_of: number, minutes: number, parts: Part[], began: number, ends: number | null, handed_in: boolean,
 *   earned: number, unmarked: number }} View
 */

const TYPING_MS = 500;
const RETRY_MS = 2000;
const ASKING_SECONDS = 10;

/** @param {number} n */
export const halves = (n) => decimal(n, n % 1 ? 1 : 0);
/** @param {number} n */
export const points = (n) => ngettext("{n} point", "{n} points", n);
/** @param {number | null | undefined} earned @param {number} worth */
export const outcome = (earned, worth) =>
  earned == null ? "open" : earned === worth ? "full" : earned ? "some" : "none";

/**
 * Calls `tick` every second, and returns the function that gives the seconds until a time of the server's.
 * @param {import("../core/frame.js").Frame} frame @param {() => void} tick
 */
export function clock(frame, tick) {
  let [ahead, ticks] = [0, 0];
  async function ask() {
    /** @type {import("../core/frame.js").Answer<number>} */
    const { ok, reply } = await frame.send("clock", {}, { quiet: true, patient: true });
    if (ok) ahead = reply - Date.now() / 1000;
    frame.redraw();
  }
  const timer = setInterval(() => (++ticks % ASKING_SECONDS ? tick() : ask()), 1000);
  frame.onClose(() => clearInterval(timer));
  ask();
  return (/** @type {number} */ time) => Math.max(0, Math.ceil(time - ahead - Date.now() / 1000));
}

/** @param {number} seconds */
export const countdown = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * A tree or a table that can no longer be changed.
 * @param {Part} part @param {unknown} draft
 */
function still(part, draft) {
  const view = { ...part, draft, done: true, is_bare: true };
  return DIAGRAMS[part.input]({ view, redraw() {}, send: async () => ({}) })(view);
}

/** The answer to a part of a test that is over. @param {Part} part */
export function given(part) {
  if (part.answer === null) return html`<p class="rh-faint">${_("No answer")}</p>`;
  if (DIAGRAMS[part.input]) return still(part, part.draft);
  return html`<p class="rh-own-words">${part.input === "choice" ? inline(part.options[Number(part.answer)]) : part.answer}</p>`;
}

/** @param {Part} part @param {unknown} [why] */
export function solution(part, why = prose(part.why ?? "")) {
  if (part.input === "written" && !part.why) return nothing;
  const heading = part.input === "written" ? _("A model answer") : _("Solution:");
  return html`<div class="rh-verdict"><p><strong>${heading}</strong> ${inline(part.solution ?? "")}</p>
    ${part.finished ? still(part, part.finished) : nothing}${why}</div>`;
}

/** A part's question around its `answer`. @param {Part} part @param {unknown} answer @param {Part} [before] */
export function asked(part, answer, before) {
  const isNew = part.text && part.text !== before?.text;
  return html`${isNew ? html`<div class="rh-situation">${prose(part.text)}</div>` : nothing}
    <div class=${part.sketch ? "rh-sketched" : "rh-stack"}>${prose(part.prompt)}
      ${part.sketch ? sketch(part.sketch) : nothing}<div class="rh-stack">${answer}</div></div>`;
}

/** Sends changed answers until the server has them. They outlast a reload. @param {Frame} frame @param {number} began */
function sender(frame, began) {
  /** @type {import("./drafts.js").Drafts<Record<string, unknown>>} */
  const drafts = draftsOf(frame, began);
  const unsent = drafts.read() ?? {};
  let timer = 0;
  async function flush() {
    clearTimeout(timer);
    if (frame.signal.aborted) return false;
    for (const [place, answer] of frame.view.stage === "writing" ? Object.entries(unsent) : []) {
      const { ok } = await frame.send("answer", { place: Number(place), answer });
      if (ok && unsent[place] === answer) delete unsent[place];
    }
    drafts.write(unsent);
    frame.redraw();
    const isBehind = Object.keys(unsent).length > 0;
    if (isBehind) later(RETRY_MS);
    return !isBehind;
  }
  /** @param {number} ms */
  function later(ms) {
    clearTimeout(timer);
    timer = window.setTimeout(flush, ms);
  }
  /** @param {number} place @param {unknown} answer */
  function change(place, answer) {
    unsent[place] = answer;
    drafts.write(unsent);
    later(TYPING_MS);
    frame.redraw();
  }
  later(0);
  return { began, unsent, change, flush };
}

/** Returns the function that draws where a part is answered. @param {Frame} frame @param {string} input @param {(answer: unknown) => void} change */
function answering(frame, input, change) {
  const calculator = calculatorAtHand(frame);
  /** @type {import("./exercises.js").Holder} */
  const holder = {
    view: {},
    redraw: () => frame.redraw(),
    async send(intent, values) {
      if (intent === "draft") change(values?.draft);
      return {};
    },
  };
  const diagram = DIAGRAMS[input]?.(holder);
  return (/** @type {Part} */ part, /** @type {unknown} */ unsent) => {
    holder.view = { ...part, draft: unsent ?? part.draft, is_bare: true };
    const box = diagram?.(holder.view) ?? entry(part, unsent ?? part.answer, false, change, () => {});
    return html`<div class="rh-stack rh-test-answer">${box}<p class="rh-refusal" role="status">${part.slip}</p></div>
      ${part.calculator ? calculator() : nothing}`;
  };
}

/** @param {Frame} frame @param {View} view */
function cover(frame, view) {
  if (view.stage === "missed") return html`<p>${_("This test is over.")}</p>`;
  const time = ngettext("{n} minute", "{n} minutes", view.minutes);
  return html`<p class="rh-test-facts"><b>${ngettext("{n} question", "{n} questions", view.count)}</b>
      <b>${points(view.out_of)}</b><b>${view.minutes ? time : _("No time limit")}</b></p>
    <p>${_("Your answers are saved as you go, and you can change them until you hand in.")}
      ${view.minutes ? _("The clock starts when you begin. When the time is up, your answers so far count.") : nothing}</p>
    ${view.tries_it ? html`<p class="rh-faint">${_("You can try the test here. You mark it at your desk.")}</p>` : nothing}
    <div><button class="rh-primary" data-once @click=${() => frame.send("begin")}>${_("Begin the test")}</button></div>`;
}

/** @param {Part} part @param {unknown} inside */
function item(part, inside) {
  const [isMarked, worth] = ["points" in part, points(part.worth)];
  const earned = part.points == null ? "?" : halves(part.points);
  return html`<li class="rh-exercise"><div class="rh-row"><b class="rh-place">${part.number}</b>
    <b class="rh-test-worth" data-outcome=${isMarked ? outcome(part.points, part.worth) : nothing}>
      ${isMarked ? `${earned} / ${worth}` : worth}</b></div>${inside}</li>`;
}

/** @param {Frame} frame @param {View} view @param {boolean} isBehind */
function afterwards(frame, view, isBehind) {
  const total = { earned: halves(view.earned ?? 0), all: view.out_of };
  const ending = view.handed_in
    ? _("Your test is handed in.")
    : _("The time is up. Your answers so far count.");
  const news =
    view.stage === "marked"
      ? `${_("Your points: {earned} of {all}.", total)} ${view.unmarked ? _("Points for written answers are still to come.") : ""}`
      : `${ending} ${_("The results appear here when your teacher releases them.")}`;
  const items = view.parts.map((part, n) =>
    item(part, [
      asked(part, given(part), view.parts[n - 1]),
      view.stage === "marked" ? solution(part) : nothing,
    ]),
  );
  return html`<p class="rh-praise" role="status" tabindex="-1">${news}</p>
    ${isBehind ? html`<p class="rh-refusal">${_("Your last change did not arrive in time. Tell your teacher.")}</p>` : nothing}
    <ol class="rh-exercises">${items}</ol>
    ${view.tries_it ? html`<div><button @click=${() => frame.send("begin")}>${_("Try it with other numbers")}</button></div>` : nothing}`;
}

/** @type {import("../core/frame.js").Kind<View>} */
export function test(frame) {
  /** @type {ReturnType<typeof sender> | undefined} */
  let line;
  /** @type {ReturnType<typeof answering>[]} */
  let boxes = [];
  const until = clock(frame, async () => {
    const { stage, ends } = frame.view;
    if (stage !== "writing" || !ends) return;
    frame.redraw();
    if (until(ends) > 1) return;
    await line?.flush();
    frame.send("clock", {}, { quiet: true });
  });
  async function handIn() {
    if (!(await line?.flush())) return;
    const open = frame.view.parts.filter((part) => part.answer === null).length;
    const missing = ngettext("{n} question has no answer.", "{n} questions have no answer.", open);
    if (!confirm(`${open ? missing : ""} ${_("Hand in now? You cannot change anything afterwards.")}`.trim()))
      return;
    await frame.send("hand_in");
    /** @type {HTMLElement | null} */ (frame.body.querySelector(".rh-praise"))?.focus();
  }
  return (view) => {
    if (!view.parts) return cover(frame, view);
    if (line?.began !== view.began) {
      const own = sender(frame, view.began);
      boxes = view.parts.map((part, n) => answering(frame, part.input, (answer) => own.change(n, answer)));
      line = own;
    }
    const { unsent } = line;
    const isBehind = Object.keys(unsent).length > 0;
    if (view.stage !== "writing") return afterwards(frame, view, isBehind);
    const left = view.ends && until(view.ends);
    const counts = { n: view.parts.filter((part) => part.answer !== null).length, all: view.parts.length };
    const items = view.parts.map((part, n) =>
      item(part, asked(part, boxes[n](part, unsent[n]), view.parts[n - 1])),
    );
    return html`<div class="rh-row rh-test-bar">
        ${left === null ? nothing : html`<b role="timer" aria-label=${_("Time left")} ?data-short=${left <= 120}>${countdown(left)}</b>`}
        <span>${_("{n} of {all} answered", counts)}</span>
        <span class="rh-faint">${isBehind ? _("Saving …") : _("All saved")}</span></div>
      ${keyed(view.began, html`<ol class="rh-exercises">${items}</ol>`)}
      <div><button class="rh-primary" data-once @click=${handIn}>${_("Hand in")}</button></div>`;
  };
}
