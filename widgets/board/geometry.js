// Where things lie in the picture. The start is at the origin, and rows go up from it.

export const CELL = 72;
export const ROW = 62;
/** How far each piece of a tower stands above the one below. */
export const STOREY = 12;

/** @param {import("./view.js").Field} field */
export const centre = (field) => ({ x: field.x * CELL, y: -field.row * ROW });

/** @typedef {{ left: number, top: number, width: number, height: number }} Box */

/** @param {import("./view.js").Board} board @returns {Box} */
export function extent(board) {
  const reach = Math.max(1.5, ...board.fields.map((field) => Math.abs(field.x)));
  const [width, top] = [(2 * reach + 1) * CELL + 22, -board.rows * ROW - 58];
  return { left: -width / 2, top, width, height: 38 - top };
}

/**
 * The whole of an ordinary board, and of a large one the part around a point.
 * @param {import("./view.js").Board} board
 * @param {{ x: number, y: number }} point
 * @returns {Box}
 */
export function around(board, { x, y }) {
  const all = extent(board);
  const [width, height] = [Math.min(all.width, 6 * CELL), Math.min(all.height, 10 * ROW)];
  const left = Math.max(all.left, Math.min(x - width / 2, all.left + all.width - width));
  const top = Math.max(all.top, Math.min(y - height / 2, all.top + all.height - height));
  return { left, top, width, height };
}

/**
 * @param {import("./view.js").View} view
 * @param {string} name of a field, or "start"
 */
export function spot(view, name) {
  const field = view.board.fields.find((other) => other.name === name);
  return field ? centre(field) : { x: 0, y: 0 };
}

/**
 * @param {import("./view.js").View} view
 * @param {import("./view.js").Piece} piece
 */
export function stand(view, piece) {
  if (piece.field === "start")
    return {
      x: (piece.number - (view.pieces.length + 1) / 2) * Math.min(60, 270 / view.pieces.length),
      y: -2,
    };
  const { x, y } = spot(view, piece.field);
  return { x, y: y - 5 - piece.level * STOREY };
}
