// Quizzes and practice. Each exercise is drawn as a self-check; the kernel draws, marks and moves the level.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { fetchFile } from "../core/files.js";
import { _ } from "../core/words.js";
import { question } from "./asking.js";
import { printingFields } from "./downloads.js";
import { draftsOf } from "./drafts.js";
import { prose } from "./prose.js";
import { tree } from "./tree.js";
import { twoWay } from "./two_way.js";
import "./exercises.css";

/**
 * @typedef {import("../core/frame.js").Frame} Frame
 * @typedef {import("./asking.js").QuestionView & { seed: number, level: number, rule: string, text: string,
 *   part: number }} Exercise
 * @typedef {{ topic: string, name: string, skills: string[], passed: number[], solved: number }} Standing
 * @typedef {Standing & { exercise: Exercise, level: number, streak: number, needed: number, leaves: boolean,
 *   goes_on: boolean, prints: boolean }} Training
 */

/** @typedef {import("./diagrams.js").Holder<object>} Holder */

/** The diagrams by a question's `input`, which also says what else its view has. */
export const DIAGRAMS = /** @type {Record<string, (holder: Holder) => (view: object) => unknown>} */ ({
  tree,
  twoWay,
});

/** Returns the function that draws one exercise. @param {Frame} frame @param {Exercise} first */
function drawing(frame, { seed, input }) {
  const redraw = () => frame.redraw();
  /** @type {Frame["send"]} */
  const send = (intent, values, options) =>
    frame.send(intent, intent === "calculate" ? values : { ...values, seed }, options);
  if (!DIAGRAMS[input]) return question({ send, redraw }, draftsOf(frame, seed));
  // Like a typed number, a diagram stays in the browser until it is checked.
  const unsent = draftsOf(frame, seed);
  let draft = unsent.read();
  /** @type {Holder} */
  const holder = {
    view: {},
    redraw,
    async send(intent, values, options) {
      if (intent !== "draft") return send(intent, values, options);
      draft = values?.draft;
      unsent.write(draft);
      return {};
    },
  };
  const draw = DIAGRAMS[input](holder);
  return (/** @type {Exercise} */ exercise) => {
    holder.view = draft && !exercise.done ? { ...exercise, draft } : exercise;
    return draw(holder.view);
  };
}

/** Draws exercises, each with a draft of its own. @param {Frame} frame */
function drawer(frame) {
  /** @type {Map<number, (exercise: Exercise) => unknown>} */
  const drawers = new Map();
  return (/** @type {Exercise} */ exercise) => {
    const draw = drawers.get(exercise.seed) ?? drawing(frame, exercise);
    drawers.set(exercise.seed, draw);
    return keyed(exercise.seed, draw(exercise));
  };
}

/** What the parts of a task share. @param {Exercise} exercise */
const situation = ({ text }) => (text ? html`<div class="rh-situation">${prose(text)}</div>` : nothing);

/** @param {Exercise[]} exercises */
const reminder = (exercises) => html`<details class="rh-reminder"><summary>${_("Remind me")}</summary>
  ${[...new Set(exercises.map(({ rule }) => rule))].map((rule) => html`<p>${rule}</p>`)}</details>`;

/** The teacher's form for printing sheets. @param {Frame} frame */
function printer(frame) {
  /** @param {FormClick<Record<"versions" | "paper" | "reminders" | "diagrams", HTMLInputElement>>} event */
  const print = ({ target: { form } }) =>
    fetchFile(frame, "sheets", {
      versions: Number(form.versions.value),
      paper: form.paper.value,
      reminders: form.reminders.checked,
      diagrams: form.diagrams.checked,
    });
  return html`<form class="rh-row">
    <button type="button" @click=${print}>${_("Print with a key")}</button>
    <label class="rh-row">${_("Versions")}
      <select name="versions">${[1, 2, 3, 4].map((n) => html`<option ?selected=${n === 2}>${n}</option>`)}</select></label>
    ${printingFields(["reminders", "diagrams"], true)}
  </form>`;
}

/** @type {import("../core/frame.js").Kind<{ exercises: Exercise[], prints: boolean }>} */
export function quiz(frame) {
  const draw = drawer(frame);
  return ({ exercises, prints }) => {
    /** @type {Exercise[][]} */
    const tasks = [];
    for (const exercise of exercises) exercise.part ? tasks.at(-1)?.push(exercise) : tasks.push([exercise]);
    const items = tasks.map(
      (parts, place) => html`<li class="rh-exercise" ?data-right=${parts.every(({ right }) => right)}>
        <b class="rh-place" aria-hidden="true">${place + 1}</b><div class="rh-parts">${situation(parts[0])}
          ${parts.map((part) => html`<div class="rh-stack">${draw(part)}</div>`)}</div></li>`,
    );
    const counts = {
      solved: exercises.filter(({ right }) => right).length,
      first: exercises.filter(({ right, tries }) => right && tries === 1).length,
      all: exercises.length,
    };
    const score = html`<p class="rh-praise">
      ${_("Done! You solved {solved} of {all}, {first} at the first try.", counts)}</p>`;
    const inside = html`<ol class="rh-exercises">${items}</ol>
      <div role="status">${exercises.every(({ done }) => done) ? score : nothing}</div>${reminder(exercises)}`;
    return html`${exercises.length ? inside : nothing}${prints ? printer(frame) : nothing}`;
  };
}

/** @param {boolean} earned */
const star = (
  earned,
) => html`<svg class="rh-star" ?data-earned=${earned} viewBox="0 0 24 24" aria-hidden="true">
  <path d="m12 2.5 2.9 6.1 6.6.8-4.9 4.6 1.3 6.6-5.9-3.3-5.9 3.3 1.3-6.6L2.5 9.4l6.6-.8z"/></svg>`;

/** @param {Training} view */
function news({ exercise, level, streak, needed, goes_on }) {
  if (!exercise.done || goes_on) return "";
  if (level > exercise.level) return _("A star for level {level}! On to the next.", exercise);
  if (level < exercise.level) return _("The next exercise is a level easier.");
  return streak === needed ? _("A star for the top level!") : "";
}

/** @type {import("../core/frame.js").Kind<Training & { topics?: Standing[] }>} */
export function practice(frame) {
  const draw = drawer(frame);
  /** Sends an intent, and moves the focus to `target`, since the pressed button goes.
   * @param {string} intent @param {Record<string, unknown>} values @param {string} target */
  async function go(intent, values, target) {
    await frame.send(intent, values);
    requestAnimationFrame(() => {
      const found = frame.body.querySelector(target) ?? frame.body.querySelector(".rh-at-hand");
      if (found instanceof HTMLElement) found.focus();
    });
  }
  // A finger should see the exercise before a keyboard covers it.
  const start = () => (matchMedia("(pointer: coarse)").matches ? ".rh-at-hand" : ".rh-answer");

  /** @param {Standing} standing */
  function card({ topic, name, skills, passed }) {
    const stars = _("{n} of {all} stars", { n: passed.length, all: skills.length });
    return html`<button class="rh-topic" data-once data-topic=${topic} @click=${() => go("topic", { topic }, start())}>
      <strong>${name}</strong>
      <span role="img" aria-label=${stars}>${skills.map((_skill, n) => star(passed.includes(n + 1)))}</span>
      <small>${passed.length ? skills[Math.max(...passed) - 1] : ""}</small></button>`;
  }

  /** @param {Training} view */
  function training(view) {
    const { exercise, passed, skills } = view;
    const levels = skills.map(
      (_skill, n) => html`<button class="rh-with-icon" data-once aria-pressed=${exercise.level === n + 1}
        @click=${() => exercise.level === n + 1 || go("level", { level: n + 1 }, start())}>
        ${star(passed.includes(n + 1))}${_("Level {level}", { level: n + 1 })}</button>`,
    );
    const pips = Array.from({ length: view.needed }, (_pip, n) => html`<i ?data-on=${n < view.streak}></i>`);
    const back = html`<button data-once @click=${() => go("topic", { topic: null }, `[data-topic=${view.topic}]`)}>
      ← ${_("All topics")}</button>`;
    const next = () => go("next", { seed: exercise.seed }, start());
    /** Enter checks, and then goes on. @param {KeyboardEvent} event */
    const onward = (event) =>
      exercise.done &&
      event.key === "Enter" &&
      !event.repeat &&
      event.target instanceof Element &&
      event.target.matches(".rh-answer") &&
      next();
    const skill = (/** @type {string} */ text, /** @type {number} */ n) =>
      html`<li ?data-earned=${passed.includes(n + 1)}>${star(passed.includes(n + 1))}<span>${text}
        <span class="rh-unseen">${passed.includes(n + 1) ? _("Star earned") : _("No star yet")}</span></span></li>`;
    return html`<div class="rh-row">${view.leaves ? back : nothing}${levels}</div>
      <p class="rh-streak">${pips}${_("{streak} of {needed} in a row at the first try", view)}</p>
      <div class="rh-stack rh-at-hand" tabindex="-1" @keydown=${onward}>${situation(exercise)}${draw(exercise)}</div>
      <div class="rh-row">
        ${exercise.done ? html`<button class="rh-primary" data-once @click=${next}>${view.goes_on ? _("Next part") : _("Next exercise")}</button>` : nothing}
        <div role="status">${news(view) ? html`<p class="rh-praise">${news(view)}</p>` : nothing}</div>
      </div>
      ${reminder([exercise])}
      <div class="rh-skills"><strong>${_("What you can do")}</strong><ul>${skills.map(skill)}</ul>
        <span class="rh-faint">${_("Solved so far: {solved}", view)}</span></div>
      ${view.prints ? printer(frame) : nothing}`;
  }
  return (view) =>
    view.topics ? html`<div class="rh-topics">${view.topics.map(card)}</div>` : training(view);
}
