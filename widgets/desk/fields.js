// The fields of the form for a task. rolling_huckepack/lessons/task_fields.py reads and fills them.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _ } from "../core/words.js";

/**
 * @typedef {{ kind: string, title?: string, homework?: boolean, due?: string, prompt?: string, why?: string, options?: string,
 *   option?: number | null, right?: string, language?: string, vote?: boolean, code?: string, link?: string,
 *   topics: string[], count: number | null, level: number | Record<string, number>, final?: string, written?: string,
 *   minutes?: number | null, only?: string[] | null, levels?: Record<string, number>, extra?: Record<string, number> }} Form
 * @typedef {{ topics: Record<string, string>, finals?: Record<string, string>, students?: [string, string][],
 *   for_link?: boolean }} Choices
 * @typedef {(changes: Partial<Form>) => void} Change
 */

const LEVELS = [1, 2, 3];

/** @param {string} label @param {unknown} control */
export const field = (label, control) => html`<label class="rh-desk-field">${label}${control}</label>`;

/** @param {string} label @param {boolean} pressed @param {() => void} click */
export const toggle = (label, pressed, click) =>
  html`<button type="button" aria-pressed=${pressed} @click=${click}>${label}</button>`;

/** @param {(text: string) => void} take */
export const typed = (take) => (/** @type {EventOn<{ value: string }>} */ event) => take(event.target.value);

/** @param {string} text */
const number = (text) => (text ? +text : null);

/** @param {string} name @param {string} value @param {unknown} label @param {boolean} on @param {() => void} flip */
const tick = (name, value, label, on, flip) =>
  html`<label class="rh-check"><input type="checkbox" name=${name} value=${value} .checked=${live(on)} @change=${flip}>${label}</label>`;

/** @param {string[]} list @param {string} item */
const flipped = (list, item) =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

/**
 * @param {string} name @param {(string | number)[][]} options each a value and its label @param {unknown} chosen
 * @param {(text: string) => void} take @param {string} [label]
 */
const select = (name, options, chosen, take, label) =>
  html`<select name=${name} aria-label=${label ?? nothing} @change=${typed(take)}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}</select>`;

/** What the task asks. @param {Form} form @param {Change} change @param {Choices} choices */
export function content(form, change, choices) {
  /** @param {"code" | "link" | "right"} name @param {Partial<Form>} [also] */
  const line = (name, also = {}) =>
    html`<input name=${name} required autocomplete="off" .value=${form[name] ?? ""} @input=${typed((text) => change({ [name]: text, ...also }))}>`;
  /** @param {"prompt" | "options" | "written" | "why"} name @param {number} rows */
  const area = (name, rows) =>
    html`<textarea name=${name} rows=${rows} maxlength="2000" ?required=${name === "prompt" || name === "options"} .value=${form[name] ?? ""}
      @input=${typed((text) => change({ [name]: text }))}></textarea>`;

  if (form.kind === "board")
    return field(_("A board's code, or take one from the editor below"), line("code"));
  if (form.kind === "lab")
    return field(_("Build it in the lab, press Share, and paste its link here"), line("link"));
  if (form.kind === "quiz") return exercises(form, change, choices);
  if (form.kind === "test") {
    const finals = Object.entries(choices.finals ?? {}).map(([age, title]) => [
      age,
      `${title} (${_("age {age}", { age })})`,
    ]);
    const which = select("final", [["", _("Your own")], ...finals], form.final ?? "", (final) =>
      change({ final }),
    );
    return html`${field(_("Which test"), which)}
      ${form.final ? nothing : [exercises(form, change, choices), field(_("Questions to answer in words, one on each line (optional)"), area("written", 2))]}`;
  }
  const lines = (form.options ?? "").split("\n").filter((each) => each.trim());
  const options = [["", _("None: it is a vote")], ...lines.map((each, place) => [place, each])];
  const right = select("option", options, form.option ?? "", (text) => change({ option: number(text) }));
  const answer =
    form.kind === "choice"
      ? [field(_("The options, one on each line"), area("options", 3)), field(_("The right answer"), right)]
      : field(_("The right answer"), line("right", { language: "" }));
  const why = field(_("A model answer, which students see after their own (optional)"), area("why", 2));
  const once = _("One try, and the result stays hidden until you reveal it");
  const vote = choices.for_link
    ? nothing
    : tick("vote", "on", once, !!form.vote, () => change({ vote: !form.vote }));
  return html`${field(_("Your question"), area("prompt", 2))}${form.kind === "written" ? why : [answer, vote]}`;
}

/** The fields for topics, count and level. A unit plan gives each topic its own level. @param {Form} form @param {Change} change @param {Choices} choices */
function exercises({ topics, count, level }, change, choices) {
  const planned = typeof level === "object" ? level : undefined;
  const levels = LEVELS.map((each) => /** @type {(string | number)[]} */ ([each, each]));
  /** @param {string} name */
  const flip = (name) =>
    change({ topics: flipped(topics, name), level: planned ? { [name]: 2, ...planned } : level });
  const own = (/** @type {string} */ name) =>
    select("level", levels, planned?.[name], (text) => change({ level: { ...planned, [name]: +text } }));
  return html`<div class="rh-desk-topics">
      ${Object.entries(choices.topics).map(([name, title]) => tick("topics", name, title, topics.includes(name), () => flip(name)))}</div>
    <div class="rh-row">${field(_("Exercises"), html`<input name="count" type="number" min="1" max="20" required .value=${count ?? ""} @input=${typed((text) => change({ count: number(text) }))}>`)}
      ${
        planned
          ? topics.map((name) => field(`${_("Level")}: ${choices.topics[name]}`, own(name)))
          : field(
              _("Level"),
              select("level", levels, level, (text) => change({ level: +text })),
            )
      }</div>`;
}

/** @param {Form} form @param {Change} change */
export const minutes = (form, change) =>
  field(
    _("Minutes (optional)"),
    html`<input name="minutes" type="number" min="1" max="600" .value=${form.minutes ?? ""} @input=${typed((text) => change({ minutes: number(text) }))}>`,
  );

/** The title, and what differs from student to student. @param {Form} form @param {Change} change @param {Choices} choices */
export function details(form, change, { students = [] }) {
  const { only, kind } = form;
  /** @param {"levels" | "extra"} name @param {string} id */
  const put = (name, id) => (/** @type {string} */ text) => {
    const { [id]: _old, ...others } = form[name] ?? {};
    change({ [name]: +text ? { ...others, [id]: +text } : others });
  };
  const levels = [["", _("Usual level")], ...LEVELS.map((n) => [n, `${_("Level")} ${n}`])];
  /** @param {string} id @param {string} name */
  const own = (id, name) =>
    kind === "quiz"
      ? select("levels", levels, form.levels?.[id] ?? "", put("levels", id), `${_("Level")}: ${name}`)
      : html`<input name="extra" type="number" min="0" max="600" placeholder=${_("Extra minutes")} aria-label=${`${_("Extra minutes")}: ${name}`}
          .value=${form.extra?.[id] ?? ""} @input=${typed(put("extra", id))}>`;
  const differs = kind === "quiz" || kind === "test";
  const student = (/** @type {[string, string]} */ [id, name]) => html`<div>
    ${only ? tick("only", id, html`<bdi>${name}</bdi>`, only.includes(id), () => change({ only: flipped(only, id) })) : html`<bdi>${name}</bdi>`}
    ${differs && (!only || only.includes(id)) ? own(id, name) : nothing}</div>`;
  return html`${field(_("Title (optional)"), html`<input name="title" maxlength="80" autocomplete="off" .value=${form.title ?? ""} @input=${typed((title) => change({ title }))}>`)}
    <div class="rh-row">${toggle(_("For the whole class"), !only, () => change({ only: null }))}
      ${toggle(_("Only for some"), !!only, () => change({ only: only ?? [] }))}</div>
    ${only || differs ? html`<div class="rh-desk-whom">${students.length ? students.map(student) : _("Nobody has joined yet.")}</div>` : nothing}`;
}
