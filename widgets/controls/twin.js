// Jupyter's views need Jupyter's models. Each is the twin of one of ours, which alone talks to the server.
import { LayoutModel, LayoutView, StyleView } from "@jupyter-widgets/base";
import * as controls from "@jupyter-widgets/controls";

/** @typedef {import("../app/models.js").Model} Model */

/** @type {Record<string, any>} */
export const CLASSES = { ...controls, LayoutModel, LayoutView, StyleView };
// A description is the teacher's own HTML.
const MANAGER = { callbacks: () => ({}), inline_sanitize: (/** @type {string} */ html) => html };
/** @type {WeakMap<Model, any>} */
const twins = new WeakMap();

/** @param {import("../app/models.js").Models} models @param {Model} model @returns {any} */
export function twin(models, model) {
  if (twins.has(model)) return twins.get(model);
  const Class = CLASSES[model.get("_model_name")];
  /** @param {string} name */
  const read = (name) => {
    const value = model.get(name);
    if (name === "children") return value; // references, for the app to draw
    if (name === "disabled" && Class === controls.FileUploadModel) return true; // the server takes no files
    if (name !== "layout" && name !== "style")
      return Class.serializers?.[name]?.deserialize?.(value) ?? value;
    const part = models.get(value ?? "");
    return part && twin(models, part);
  };
  const state = (/** @type {string[]} */ names) =>
    Object.fromEntries(names.map((name) => [name, read(name)]));
  const made = new Class(state(Object.keys(model.state)), { model_id: model.id, widget_manager: MANAGER });
  let writing = "";

  made.comm_live = true;
  made.send = (/** @type {unknown} */ content) => model.send(content);
  made.save_changes = () => {
    const changes = made.serialize(made._buffered_state_diff);
    made._buffered_state_diff = {};
    for (writing of Object.keys(changes)) model.set(writing, changes[writing]);
    writing = "";
    model.save_changes();
  };
  model.on("change", (/** @type {string[]} */ names) => {
    made.set_state(state(names.filter((name) => name !== writing)));
  });
  model.on("msg:custom", (content) => made.trigger("msg:custom", content));
  model.on("gone", () => made.pause?.()); // Play has a timer
  twins.set(model, made);
  return made;
}
