// What the tables and the tree share: a draft that the kernel keeps, and marks.
import { html, nothing } from "lit-html";
import { _ } from "../core/words.js";
import { verdict } from "./asking.js";
import { prose } from "./prose.js";
import "./diagrams.css";

/**
 * A question whose answer is a diagram. In a test it `is_bare`: nothing is checked or said.
 * @template Draft
 * @typedef {import("./asking.js").QuestionView & { draft: Draft, is_bare?: boolean }} Question
 */
/**
 * A diagram's frame, or what an exercise or a test puts in its place.
 * @template View
 * @typedef {{ view: View, redraw: () => void, send: (intent: string, values?: Record<string, unknown>,
 *   options?: { quiet?: boolean }) => Promise<{ error?: string }> }} Holder
 */

/** Makes a listener by which Enter goes to the next empty box, or checks if there is none. @param {() => void} check */
export const entering = (check) => (/** @type {EventOn<HTMLInputElement, KeyboardEvent>} */ event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  const boxes = [...event.currentTarget.querySelectorAll("input")];
  const next = [...boxes.slice(boxes.indexOf(event.target) + 1), ...boxes].find((box) => !box.value);
  if (next) next.focus();
  else if (!event.repeat) check();
};

/**
 * Returns the function that draws a diagram with its buttons and its verdict.
 * @template Draft
 * @template {Question<Draft>} View
 * @param {Holder<View>} frame
 * @param {(view: View, draft: Draft, change: (draft: Draft) => void, check: () => void) => unknown} draw
 */
export function diagram(frame, draw) {
  // What the student has built. The kernel's answers lag behind a quick finger.
  /** @type {Draft | undefined} */
  let ahead;
  let refusal = "";
  /** @param {string} intent @param {Record<string, unknown>} [values] */
  async function send(intent, values) {
    refusal = (await frame.send(intent, values, { quiet: true })).error ?? "";
    frame.redraw();
  }
  /** @param {Draft} draft */
  async function change(draft) {
    if (frame.view.done) return;
    [ahead, refusal] = [draft, ""];
    frame.redraw();
    await send("draft", { draft });
    if (ahead === draft) ahead = undefined;
    frame.redraw();
  }
  const check = () => frame.view.done || send("check", { answer: ahead ?? frame.view.draft });
  return (/** @type {View} */ view) => {
    if (view.waiting) return prose(view.prompt);
    const draft = view.done ? view.draft : (ahead ?? view.draft);
    if (view.is_bare) return draw(view, draft, change, check);
    // A hint stays while the student mends the diagram, since it says where to look.
    const said = refusal ? html`<p class="rh-refusal">${refusal}</p>` : verdict(view);
    const show = html`<button aria-disabled=${view.done} @click=${() => view.done || send("show")}>
      ${_("Show the solution")}</button>`;
    return html`${prose(view.prompt)}${draw(view, draft, change, check)}
      <div class="rh-row">
        <button class="rh-primary" data-once aria-disabled=${view.done} @click=${check}>${_("Check")}</button>
        ${view.may_show && view.right === false ? show : nothing}
      </div>
      <div role="status">${said}</div>`;
  };
}
