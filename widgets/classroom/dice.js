// Where a student pastes or uploads the rolls of real dice.
import { html, nothing } from "lit-html";
import { sendFile } from "../core/files.js";
import { die } from "../core/pips.js";
import { tablesButton } from "../core/tables.js";
import { _, ngettext } from "../core/words.js";
import { textBox } from "./text.js";

/** @typedef {{ rolls: number, first: number[][], last: number[][], tables: string[] }} View */

/** @param {number[]} roll */
const pair = ([a, b]) => html`<span>${die(a)}${die(b)}</span>`;

/** @param {import("../core/frame.js").Frame<View>} frame */
export function dicePanel(frame) {
  const box = textBox(frame, { submit: (text) => frame.send("paste", { text }) });
  const upload = () => sendFile(frame, "upload", ".csv,.tsv,.txt,.xlsx,.xlsm");

  /** @param {View} view */
  return (view) => {
    const more = view.rolls > view.first.length + view.last.length;
    // The first and the last, so that the student sees whether the right columns were taken.
    const read = html`<b>${ngettext("{n} roll read:", "{n} rolls read:", view.rolls)}</b>
      <div class="rh-class-rolls">${view.first.map(pair)}${more ? "…" : nothing}${view.last.map(pair)}</div>`;
    return html`<h3>${_("Rolls of real dice")}</h3>
      ${box.draw(_("Type one roll per line, or paste a spreadsheet's cells"), 3, "3 4\n6 1")}
      <div class="rh-row">
        <button class="rh-primary" @click=${box.submit}>${_("Read")}</button>
        <button @click=${upload}>${_("Upload a file")}</button>
      </div>
      <div role="status">${view.rolls ? read : nothing}</div>
      <div class="rh-row">${tablesButton(frame)}</div>`;
  };
}
