// Sheets to download, and the choices that go with printing.
import { html } from "lit-html";
import { fetchFile } from "../core/files.js";
import { _ } from "../core/words.js";

/** @typedef {"key" | "reminders" | "diagrams"} Choice */

/** The fields of a form: a box for each choice, and the size of the paper. @param {Choice[]} choices */
export function printingFields(choices, checked = false) {
  const labels = {
    key: _("With the key"),
    reminders: _("With reminders of the formulas"),
    diagrams: _("With finished diagrams"),
  };
  const box = (/** @type {Choice} */ name) =>
    html`<label class="rh-row"><input type="checkbox" name=${name} ?checked=${checked}>${labels[name]}</label>`;
  return html`${choices.map(box)}
    <label class="rh-row">${_("Paper")}
      <select name="paper"><option value="a4">A4</option><option value="letter">Letter</option></select></label>`;
}

/** @type {import("../core/frame.js").Kind<{ files: string[], choices: Choice[] }>} */
export function downloads(frame) {
  return ({ files, choices }) => {
    /** @type {(file: number) => (click: FormClick<Record<Choice | "paper", HTMLInputElement>>) => unknown} */
    const print =
      (file) =>
      ({ target: { form } }) =>
        fetchFile(frame, "file", {
          file,
          paper: form.paper.value,
          chosen: choices.filter((name) => form[name].checked),
        });
    const buttons = files.map(
      (label, file) => html`<button type="button" @click=${print(file)}>${label}</button>`,
    );
    return html`<form class="rh-stack">
      <div class="rh-row">${printingFields(choices)}</div>
      <div class="rh-row">${buttons}</div>
    </form>`;
  };
}
