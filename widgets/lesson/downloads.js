// Worksheets to download, for the start page.
import { html } from "lit-html";
import { fetchFile } from "../core/files.js";
import { _ } from "../core/words.js";

/** @type {import("./index.js").Kind} */
export function downloads(frame) {
  let paper = "a4";
  const choose = (/** @type {any} */ event) => {
    paper = event.target.value;
  };
  return (/** @type {{ files: string[] }} */ view) => {
    const buttons = view.files.map(
      (label, file) =>
        html`<button @click=${() => fetchFile(frame, "file", { file, paper })}>${label}</button>`,
    );
    return html`<div class="rh-row">${buttons}</div>
      <label class="rh-row">${_("Paper")}
        <select @change=${choose}><option value="a4">A4</option><option value="letter">Letter</option></select>
      </label>`;
  };
}
