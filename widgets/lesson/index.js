// The lesson controls. Each is a card whose inside depends on the `kind` that the kernel sends.
import { html, nothing } from "lit-html";
import { Frame } from "../core/frame.js";
import { icon } from "../core/icons.js";
import { copies } from "../core/store.js";
import { workButtons } from "../core/work.js";
import { comparison, prediction, question } from "./asking.js";
import { balance } from "./balance.js";
import { calculatorAlone } from "./calculator.js";
import { comments } from "./comments.js";
import { downloads } from "./downloads.js";
import { draftsOf } from "./drafts.js";
import { editor } from "./editor.js";
import { practice, quiz } from "./exercises.js";
import { targets } from "./marking.js";
import { marks } from "./marks.js";
import { panel } from "./panel.js";
import { pilesAlone } from "./piles.js";
import { prose } from "./prose.js";
import { sorting } from "./sorting.js";
import { test } from "./tests.js";
import { tree } from "./tree.js";
import { twoWay } from "./two_way.js";
import "./lesson.css";

/** @template View @typedef {import("../core/frame.js").Kind<View>} Kind */
/**
 * @typedef {{ kind: string, title: string, waiting: string, opens_lesson: boolean, input?: string,
 *   comments?: import("./comments.js").Comment[] }} Card what the views of all kinds have
 */

/** @type {Kind<{ text: string }>} */
const note = () => (view) => prose(view.text);

/** @type {Record<string, [Kind<never>, Parameters<typeof icon>[0]]>} */
const KINDS = {
  balance: [balance, "dials"],
  calculator: [calculatorAlone, "dials"],
  comparison: [comparison, "flag"],
  downloads: [downloads, "flag"],
  editor: [editor, "grid"],
  marks: [marks, "tick"],
  note: [note, "hint"],
  panel: [panel, "dials"],
  piles: [pilesAlone, "grid"],
  practice: [practice, "trophy"],
  prediction: [prediction, "flag"],
  question: [(frame) => question(frame, draftsOf(frame)), "rules"],
  quiz: [quiz, "flag"],
  targets: [targets, "grid"],
  test: [test, "flag"],
};

/** The questions that are answered by building something. @type {Record<string, Kind<never>>} */
const DIAGRAMS = { sorting, tree, twoWay };

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  /** @type {Frame<Card>} */
  const frame = new Frame(model, el, "rh-lesson");
  const [kind, symbol] = KINDS[frame.view.kind];
  const inside = /** @type {Kind<Card>} */ (DIAGRAMS[frame.view.input ?? ""] ?? kind)(frame);
  const commented = comments(frame);
  return frame.start((view) => {
    const shut = html`<span class="rh-shut">${icon("lock")}${view.waiting}</span>`;
    frame.draw(html`
      ${view.opens_lesson && !frame.host.preview && !(frame.host.student && !copies().length) ? html`<div class="rh-my-work">${workButtons(frame)}</div>` : nothing}
      <div class="rh-card rh-task rh-task-${view.kind}" role="group" aria-label=${view.title}
        ?data-waiting=${!!view.waiting}>
        <div class="rh-task-head">
          <span class="rh-task-title">${icon(symbol)}${view.title}</span>${view.waiting ? shut : nothing}
        </div>
        ${commented(view.comments)}${inside(view)}
      </div>`);
  });
}

export default { render };
