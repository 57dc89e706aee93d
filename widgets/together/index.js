// Games across devices. rolling_huckepack/ui/together/ is the other half.
import { Frame } from "../core/frame.js";
import { lobby } from "./lobby.js";
import { sameDice } from "./same_dice.js";
import "../board/picture.css";
import "./together.css";

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  /** @type {Frame<any>} */
  const frame = new Frame(model, el, "rh-stack rh-together");
  const template = (frame.view.kind === "lobby" ? lobby : sameDice)(frame);
  return frame.start((view) => frame.draw(template(view)));
}

export default { render };
