// What our widgets do to the JupyterLab notebook around them. The loader fetches this; the app never does.
import { arrive } from "./arriving.js";
import { downloadForStudents, isTeachers } from "./handout.js";
import { passSaveKey } from "./keys.js";
import { pageOf } from "./page.js";
import { VIEW } from "./saving.js";
import { parts } from "./snapshot.js";

/** @param {import("./jupyter.js").Cell} cell */
const widgetIds = ({ outputs }) =>
  Array.from({ length: outputs?.length ?? 0 }, (_empty, n) => outputs?.get(n).data[VIEW]?.model_id ?? "");

/**
 * Takes note of a widget that is about to be drawn in `el`.
 * @param {import("@anywidget/types").AnyModel} model
 * @param {HTMLElement} el
 * @returns {Promise<import("../core/work.js").Notebook | undefined>}
 */
export default async function join(model, el) {
  const manager = /** @type {import("./jupyter.js").Manager} */ (model.widget_manager);
  const { context } = manager;
  if (!context?.model?.cells) return undefined; // another front end
  const page = pageOf(context);
  /** Marks the notebook as changed, so that autosave comes. */
  const unsaved = () => {
    page.changes += 1;
    context.model.dirty = true;
  };
  passSaveKey(el);
  el.addEventListener("input", unsaved); // the still copy shows what is typed
  const own = await manager.get_model(model.get("own_id"));
  own.drawnIn = el;
  const ids = [...context.model.cells].flatMap(widgetIds);
  const models = await Promise.all(
    ids.map((id) => page.shown.get(id) ?? (manager.has_model(id) && manager.get_model(id).catch(() => {}))),
  );
  page.shown = new Map(models.flatMap((each) => (each ? [[each.model_id, each]] : [])));

  const first = ids.find((id) => parts(page.shown.get(id)).some(isStep));
  if (first !== page.arrivedAt && parts(page.shown.get(first ?? "")).includes(own)) {
    page.arrivedAt = first;
    arrive(context.model, own);
  }
  await page.read;
  const { work, askers } = page;
  return {
    askers,
    held: () => work.held,
    keep(copy, taken) {
      if (work.live && copy.text !== work.live.text) unsaved();
      work.advance(copy, taken);
    },
    discard(copy) {
      work.discard(copy);
      unsaved();
    },
    forStudents: isTeachers(context) ? () => downloadForStudents(context) : undefined,
  };
}

/** Whether a widget is a lesson's step. Other work is named after its cell; see work/keys.py. @param {import("./jupyter.js").Widget} model */
const isStep = (model) =>
  model.get("work_key")
    ? !model.get("work_key")?.includes(" @")
    : model.get("_anywidget_id") === "rolling_huckepack.lesson";
