// The board's part of the menu: the class code, the board code, real dice, and paper.
import { html, nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { copy } from "../core/clipboard.js";
import { fetchFile } from "../core/files.js";
import { _, ngettext } from "../core/words.js";

/**
 * @param {import("./view.js").Frame} frame
 * @param {() => void} close
 */
export function menu(frame, close) {
  /** @param {string} paper @param {string} label @param {string} kind */
  const print = (paper, label, kind) => {
    const click = () => {
      close();
      fetchFile(frame, "print", { paper, kind });
    };
    return html`<button @click=${click}>${label}, ${kind.toUpperCase()}</button>`;
  };
  const real = () => {
    close();
    frame.send("switch", { name: "real_dice" });
  };
  const code = () =>
    html`<h3>${_("Class code")}</h3>${until(classCode(frame), html`<p class="rh-code">…</p>`)}`;
  return html`${frame.host.student ? nothing : code()}
    <label class="rh-check">
      <input type="checkbox" .checked=${frame.view.switches.real_dice === "on"} @change=${real}>
      ${_("Play with real dice")}</label>
    <h3>${_("Board code")}</h3>${until(boardCode(frame), html`<p class="rh-faint">…</p>`)}
    <h3>${_("Print this board")}</h3>
    <div class="rh-row">
      ${["pdf", "svg"].map((kind) => [print("a4", "A4", kind), print("letter", "Letter", kind)])}
    </div>`;
}

/** @param {string} code */
function copyButton(code) {
  /** @param {{ currentTarget: HTMLElement }} event */
  const click = async ({ currentTarget: button }) => {
    if (await copy(code, button.previousElementSibling ?? button)) button.dataset.done = "✓";
  };
  return html`<button @click=${click}>${_("Copy")}</button>`;
}

/** @param {import("./view.js").Frame} frame */
async function boardCode(frame) {
  /** @type {import("../core/frame.js").Answer<string>} */
  const { ok, reply, error } = await frame.send("board_code", {}, { quiet: true });
  if (!ok) return html`<p class="rh-problem">${error}</p>`;
  return html`<div class="rh-row"><p class="rh-board-code">${reply}</p>${copyButton(reply)}</div>`;
}

/** @param {import("./view.js").Frame} frame */
async function classCode(frame) {
  /** @type {import("../core/frame.js").Answer<{ code: string, rolls: number, has_folder: boolean }>} */
  const { ok, reply, error } = await frame.send("class_code", {}, { quiet: true });
  if (!ok) return html`<p class="rh-problem">${error}</p>`;
  if (!reply.rolls) return html`<p class="rh-faint">${_("Roll first. Then your code appears here.")}</p>`;
  /** @param {{ currentTarget: HTMLElement }} event */
  const handIn = async ({ currentTarget: button }) => {
    if ((await frame.send("hand_in")).ok) button.dataset.done = "✓";
    else button.closest("dialog")?.close();
  };
  return html`<div class="rh-row">
      <p class="rh-code">${reply.code}</p>
      ${copyButton(reply.code)}
      ${reply.has_folder ? html`<button @click=${handIn}>${_("Hand in")}</button>` : nothing}
    </div>
    <p class="rh-faint">${ngettext("It holds {n} roll, and no name.", "It holds {n} rolls, and no name.", reply.rolls)}</p>`;
}
