// The widgets that carry data from a student to the class. rolling_huckepack/ui/classroom/ is the other half.
import { Frame } from "../core/frame.js";
import "./classroom.css";
import { codePanel } from "./code.js";
import { dicePanel } from "./dice.js";
import { leaguePanel } from "./league.js";
import { poolPanel } from "./pool.js";

/** The widgets by their view's `kind`. */
const PANELS = { code: codePanel, dice: dicePanel, league: leaguePanel, pool: poolPanel };

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  /** @type {keyof typeof PANELS} */
  const kind = model.get("view").kind;
  const frame = new Frame(model, el, `rh-card rh-class rh-class-${kind}`);
  const template = /** @type {import("../core/frame.js").Kind<unknown>} */ (PANELS[kind])(frame);
  return frame.start((view) => frame.draw(template(view)));
}

export default { render };
