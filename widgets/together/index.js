// Games across devices. rolling_huckepack/ui/together/ is the other half.
import { Frame } from "../core/frame.js";
import { lobby } from "./lobby.js";
import { sameDice } from "./same_dice.js";
import "../board/picture.css";
import "./together.css";

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  /** @type {Frame<{ kind: string }>} */
  const frame = new Frame(model, el, "rh-stack rh-together");
  const kind = frame.view.kind === "lobby" ? lobby : sameDice;
  const template = /** @type {import("../core/frame.js").Kind<object>} */ (kind)(frame);
  return frame.start((view) => frame.draw(template(view)));
}

export default { render };
