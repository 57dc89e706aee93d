// Every table as CSV, for a spreadsheet with decimal points or one with decimal commas.
import { html, nothing } from "lit-html";
import { openDialog } from "./dialog.js";
import { fetchFile } from "./files.js";
import { _ } from "./words.js";

/** @param {import("./frame.js").Frame<{ tables: string[] }>} frame */
export function tablesButton(frame) {
  /** @param {string} name @param {string} dialect @param {string} label */
  const offer = (name, dialect, label) =>
    html`<button aria-label="${name}.csv, ${label}"
      @click=${() => fetchFile(frame, "table", { name, dialect })}>${label}</button>`;
  /** @param {string} name */
  const row = (name) =>
    html`<div class="rh-row"><b class="rh-file">${name}.csv</b>
      ${offer(name, "point", _("English Excel"))}${offer(name, "comma", _("German Excel"))}</div>`;
  const open = () => openDialog(frame, _("Tables for a spreadsheet"), () => frame.view.tables.map(row));
  return frame.view.tables.length ? html`<button @click=${open}>${_("Download CSV")}</button>` : nothing;
}
