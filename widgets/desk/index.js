// The teacher's desk. rolling_huckepack/ui/desk/ is the other half.
import { Frame } from "../core/frame.js";
import { chooser } from "./chooser.js";
import { desk, projected } from "./desk.js";
import { link } from "./link.js";
import { setting } from "./setting.js";
import { fitToTheWall } from "./wall.js";
import "./desk.css";
import "./answers.css";
import "./pages.css";

/** The widgets by their view's `kind`. */
const PANELS = { chooser, desk, link, projected, setting };

/** @type {import("@anywidget/types").Render} */
function render({ model, el }) {
  /** @type {keyof typeof PANELS} */
  const kind = model.get("view").kind;
  /** @type {Frame<{ large?: boolean }>} */
  const frame = new Frame(model, el, "rh-card rh-desk");
  const template = /** @type {import("../core/frame.js").Kind<object>} */ (PANELS[kind])(frame);
  addEventListener("resize", () => fitToTheWall(frame), { signal: frame.signal });
  return frame.start((view) => {
    frame.body.classList.toggle("rh-desk-large", !!view.large);
    frame.draw(template(view));
    fitToTheWall(frame);
  });
}

export default { render };
