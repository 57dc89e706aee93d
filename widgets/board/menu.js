// The board's part of the menu: the class code, real dice, and paper.
import { html } from "lit-html";
import { fetchFile } from "../core/files.js";
import { _ } from "../core/words.js";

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
  return html`<label class="rh-check">
      <input type="checkbox" .checked=${frame.view.switches.real_dice === "on"} @change=${real}>
      ${_("Play with real dice")}</label>
    <h3>${_("Print this board")}</h3>
    <div class="rh-row">
      ${["pdf", "svg"].map((kind) => [print("a4", "A4", kind), print("letter", "Letter", kind)])}
    </div>`;
}
