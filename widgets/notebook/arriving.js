// Scrolls to the beginning of a lesson after Run All, which leaves a student at its end.

const LOOKS = 100;

/**
 * Goes to a lesson's first step, if that has just been drawn by Run All.
 * @param {import("./jupyter.js").NotebookModel} notebook
 * @param {HTMLElement} el
 */
export async function arrive(notebook, el) {
  const code = [...notebook.cells].filter((cell) => cell.type === "code" && cell.sharedModel.source.trim());
  const inOneGo = code.every(
    (cell, n) =>
      cell.executionState === "running" || cell.executionCount === (code[0].executionCount ?? 0) + n,
  );
  // The widget is not yet in the page, and on a slow device neither is the selected cell.
  for (let look = 0; look < LOOKS; look++) {
    await new Promise((go) => setTimeout(go, 100));
    if (el.closest(".jp-Notebook")?.querySelector(".jp-Cell.jp-mod-active")) break;
  }
  const cell = el.closest(".jp-Cell");
  const last = [...(el.closest(".jp-Notebook")?.querySelectorAll(".jp-Cell") ?? [])].at(-1);
  // Only Run All selects the last cell while it runs the first.
  if (!inOneGo || !(cell instanceof HTMLElement) || cell === last || !last?.matches(".jp-mod-active")) return;
  if (el.closest(".jp-Notebook")?.contains(document.activeElement)) cell.focus({ preventScroll: true });
  cell.scrollIntoView({ block: cell.offsetHeight < innerHeight / 2 ? "center" : "start" });
}
