// A JupyterLab extension that guards a file's work from the moment it is opened. Our widgets come too late for
// a save during Run All, and never come if the first cell fails.
import { pageOf } from "./page.js";
import { workIn } from "./saving.js";

const plugin = {
  id: "rolling-huckepack:keep-work",
  autoStart: true,
  /** @param {{ docRegistry: { addWidgetExtension(name: string, extension: object): void } }} app */
  activate(app) {
    app.docRegistry.addWidgetExtension("Notebook", {
      /** @param {unknown} _panel @param {import("./jupyter.js").Context} context */
      createNew(_panel, context) {
        context.ready.then(() => workIn(context.model.toJSON()).length && pageOf(context));
      },
    });
  },
};

// All that JupyterLab asks of a prebuilt extension which imports nothing from it.
const page = /** @type {{ _JUPYTERLAB?: Record<string, object> }} */ (globalThis);
page._JUPYTERLAB ??= {};
page._JUPYTERLAB["rolling-huckepack"] = {
  init() {},
  get: async () => () => ({ __esModule: true, default: plugin }),
};
