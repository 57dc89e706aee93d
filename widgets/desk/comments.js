// The teacher's comments on an answer, or on a mistake that several have made.
import { html, nothing } from "lit-html";
import { openDialog } from "../core/dialog.js";
import { _ } from "../core/words.js";

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {import("./view.js").Commented} Commented */

/** @param {Frame} frame @param {string} key of the step @param {Commented} answers */
export function commentButton(frame, key, { to }) {
  function write() {
    const names = frame.view.students
      .filter((row) => to.some(([id]) => id === row.id))
      .map((row) => row.name);
    let problem = "";
    openDialog(frame, _("Comment"), ({ close, redraw }) => {
      const send = async (/** @type {FormClick<{ text: HTMLTextAreaElement }>} */ { target }) => {
        const { ok, error = "" } = await frame.send(
          "comment",
          { key, to, text: target.form.text.value },
          { quiet: true },
        );
        problem = error;
        ok ? close() : redraw();
      };
      return html`<form class="rh-stack">
        <label class="rh-desk-field"><span>${_("For {names}", { names: names.join(", ") })}</span>
          <textarea name="text" rows="4" maxlength="2000" dir="auto" autofocus></textarea></label>
        <p class="rh-faint">${frame.view.live ? _("It appears at the step and on the start page. A new try erases no earlier one.") : _("It is printed on the student's page.")}</p>
        <div role="alert">${problem ? html`<div class="rh-problem">${problem}</div>` : nothing}</div>
        <div class="rh-row"><button type="button" class="rh-primary" data-once @click=${send}>${_("Give the comment")}</button></div>
      </form>`;
    });
  }
  return to.length ? html`<button data-intent="comment" @click=${write}>${_("Comment")}</button>` : nothing;
}

/** The comments so far, with the students' retries. @param {Frame} frame @param {Commented} answers */
export const given = (frame, { comments }) =>
  comments.map(({ text, said, whose, retries }) => {
    const read = _("Read by {n} of {all}", { n: whose.filter((each) => each[2]).length, all: whose.length });
    const withdraw = () =>
      confirm(_("Delete this comment?")) &&
      frame.send("withdraw", { whose: whose.map((each) => each.slice(0, 2)) });
    return html`<div class="rh-desk-comment"><div>
        ${said ? html`<p class="rh-faint">${_("On:")} <bdi>${said}</bdi></p>` : nothing}
        <p dir="auto">${text}</p>
        ${frame.view.live ? html`<small>${read}</small>` : nothing}
        ${retries.map(([name, words]) => html`<p><b><bdi>${name}</bdi>:</b> <bdi>${words}</bdi></p>`)}</div>
      ${retries.length ? nothing : html`<button aria-label=${_("Delete this comment?")} @click=${withdraw}>×</button>`}</div>`;
  });
