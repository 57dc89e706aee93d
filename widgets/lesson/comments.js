// The teacher's comments on a step, and the student's next try at an answer that is locked.
import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { _ } from "../core/words.js";
import "./comments.css";

/**
 * @typedef {{ id: string, text: string, about: string, said: string, is_final: boolean, is_read: boolean,
 *   retries: string[] }} Comment
 */

/** Returns the function that draws a step's comments. @param {import("../core/frame.js").Frame<{ kind: string, done?: boolean, input?: string }>} frame */
export function comments(frame) {
  /** Reports a comment as read once it has been on the screen. */
  const sight = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      sight.unobserve(target);
      frame.send(
        "comment_read",
        { comment: target.getAttribute("data-comment") },
        { quiet: true, patient: true },
      );
    }
  });
  frame.onClose(() => sight.disconnect());

  /** @param {string} comment */
  function retry(comment) {
    const send = async (/** @type {FormClick<{ text: HTMLTextAreaElement }>} */ { target: { form } }) => {
      if (!(await frame.send("retry", { comment, text: form.text.value })).ok) return;
      form.reset();
      form.closest("details")?.removeAttribute("open");
    };
    return html`<details><summary>${_("Try again")}</summary><form class="rh-stack">
      <textarea name="text" class="rh-written" maxlength="2000" aria-label=${_("Your new answer, and why")}
        placeholder=${_("Your new answer, and why")}></textarea>
      <div class="rh-row"><button type="button" data-once @click=${send}>${_("Send it to my teacher")}</button></div>
    </form></details>`;
  }

  const takesATry = () => frame.view.done === false || frame.view.input === "written";

  /** @param {Comment} comment */
  const one = ({ id, text, about, said, is_final, is_read, retries }) => html`<div class="rh-comment"
    data-comment=${id} ${ref((element) => element && !is_read && sight.observe(element))}>
    <strong>${_("Your teacher's comment")}</strong>
    <p class="rh-faint">${frame.view.kind === "question" ? nothing : html`${about}<br>`}${_("You answered:")} <bdi>${said}</bdi></p>
    <p dir="auto">${text}</p>
    ${retries.map((words) => html`<p><b>${_("Your new try:")}</b> <bdi>${words}</bdi></p>`)}
    ${is_final ? retry(id) : takesATry() ? html`<p class="rh-faint">${_("You can try again below.")}</p>` : nothing}</div>`;
  return (/** @type {Comment[]} */ all = []) => repeat(all, ({ id }) => id, one);
}
