// Puts the work, and a still picture of each widget, into the saved notebook. learners/notebook.py reads it.
import { copies, store } from "../core/store.js";
import { snapshot } from "./snapshot.js";

export const VIEW = "application/vnd.jupyter.widget-view+json";
/** The save as text: a browser that parsed it would round the seeds. */
const WORK = "application/x-rolling-huckepack-work";
const OURS = "rolling_huckepack";

// The widget's own output stays, so that a reloaded page finds the running game. JupyterLab has no fallback for
// a missing model, so these rules show one of the two. An untrusted notebook has neither them nor widgets.
const LIVE = ":has(.jp-OutputArea-output > .lm-Widget)";
const EITHER = `<style>.jp-OutputArea-child:has(+ * .rh-saved):not(${LIVE}),
.jp-OutputArea-child${LIVE} + :has(.rh-saved) { display: none !important }</style>`;

/** @param {any} notebook @returns {any[]} */
const outputsOf = (notebook) => notebook.cells.flatMap((/** @type {any} */ cell) => cell.outputs ?? []);

/** @param {any} notebook as JSON, which is changed @param {import("./index.js").Page} page */
export function withSnapshots(notebook, { shown, work }) {
  /** @type {any} */
  let first;
  for (const cell of notebook.cells) {
    const outputs = cell.outputs ?? [];
    for (const [n, output] of outputs.entries()) {
      const still = snapshot(shown.get(output.data?.[VIEW]?.model_id));
      if (!still) continue;
      output.data = { [VIEW]: output.data[VIEW], "text/plain": "", "text/html": "<span></span>" };
      if (!outputs[n + 1]?.metadata?.[OURS])
        outputs.splice(n + 1, 0, { output_type: "display_data", data: {}, metadata: { [OURS]: {} } });
      Object.assign(outputs[n + 1].data, { "text/html": EITHER + still.html, "text/plain": still.text });
      first ??= outputs[n + 1];
    }
  }
  if (first && work) {
    for (const output of outputsOf(notebook)) delete output.data?.[WORK];
    if (work.keys.length) first.data[WORK] = work.text;
    first.metadata[OURS] = { tag: work.tag, time: work.time };
  }
  return notebook;
}

/**
 * Running the cells drops the outputs, and the next save the work in them. So the browser keeps a copy of what
 * the file holds, and offers it like any other.
 * @param {any} context
 */
export async function adopt(context) {
  const file = await fetch(await context.urlResolver.getDownloadUrl(encodeURI(context.path)), {
    cache: "no-store",
  });
  const output = outputsOf(await file.json()).find((each) => each.data?.[WORK]);
  if (!output) return;
  const [{ tag, time }, text] = [output.metadata[OURS], [output.data[WORK]].flat().join("")];
  if (!copies().some((copy) => copy.text === text || (copy.tag === tag && copy.time >= time)))
    store({ tag: String(tag), keys: Object.keys(JSON.parse(text).work), text });
}
