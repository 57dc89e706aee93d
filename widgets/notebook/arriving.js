// Scrolls to the beginning of a lesson after Run All, which leaves a student at its end.

/**
 * Goes to a lesson's first step, if Run All has just made it.
 * @param {import("./jupyter.js").NotebookModel} model
 * @param {import("./jupyter.js").Widget} step
 */
export async function arrive(model, step) {
  const code = [...model.cells].filter((cell) => cell.type === "code" && cell.sharedModel.source.trim());
  const inOneGo = code.every(
    (cell, n) =>
      cell.executionState === "running" || cell.executionCount === (code[0].executionCount ?? 0) + n,
  );
  const view = await Object.values(step.views).at(-1);
  await view?.displayed;
  let cell = view?.luminoWidget;
  while (cell?.parent && !("activeCellIndex" in cell.parent)) cell = cell.parent;
  if (!inOneGo || !cell?.parent) return;
  const notebook = /** @type {import("./jupyter.js").Notebook} */ (cell.parent);
  const [index, last] = [notebook.widgets.indexOf(cell), notebook.widgets.length - 1];
  // Only Run All selects the last cell while it runs the first.
  if (index === last || notebook.activeCellIndex !== last) return;
  const focused = notebook.node.contains(document.activeElement);
  notebook.activeCellIndex = index;
  if (focused) cell.node.focus({ preventScroll: true });
  // On a busy device JupyterLab has yet to draw the last cell, and would jump there in the middle of a click.
  // Only its own way of scrolling calls that off.
  notebook.scrollToItem(index, cell.node.offsetHeight < innerHeight / 2 ? "center" : "start");
}
