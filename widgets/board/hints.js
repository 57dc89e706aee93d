// The coach's hint. It is asked for after the board is drawn, so that no click waits for it to be worked out.
import { html, nothing } from "lit-html";
import { icon } from "../core/icons.js";
import { _, language } from "../core/words.js";

/** How long a hint waits. Someone who plays on at once needs none. */
const HESITATION_MS = 300;

/**
 * @param {import("./view.js").Frame} frame
 * @returns {() => unknown} the hint's template for the present view
 */
export function hints(frame) {
  let [asked, text, timer] = ["", "", 0];
  frame.onClose(() => clearTimeout(timer));

  /** @param {string} question */
  async function ask(question) {
    /** @type {import("../core/frame.js").Answer<string>} */
    const { reply, error } = await frame.send("hint", { at: frame.view.at }, { quiet: true, patient: true });
    if (question !== asked) return;
    text = reply ?? error ?? "";
    frame.redraw();
    frame.announce(text);
  }

  return () => {
    const view = frame.view;
    const wanted = view.switches.hints === "on" && !view.winner && !view.computer_to_act;
    const question = wanted ? `${view.at} ${language()}` : "";
    if (question !== asked) {
      [asked, text] = [question, ""];
      clearTimeout(timer);
      if (wanted) timer = setTimeout(() => ask(question), HESITATION_MS);
    }
    const words = text || _("Thinking. The first hint takes a little longer.");
    return wanted ? html`<p class="rh-hint" aria-busy=${!text}>${icon("hint")} ${words}</p>` : nothing;
  };
}
