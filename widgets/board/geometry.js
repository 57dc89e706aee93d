// Where things lie in the picture. The start is at the origin, and rows go up from it.

export const CELL = 72;
export const ROW = 62;
/** How far each piece of a tower stands above the one below. */
export const STOREY = 12;

/** @param {import("./view.js").Field} field */
export const centre = (field) => ({ x: field.x * CELL, y: -field.row * ROW });

/** @param {import("./view.js").Board} board */
export function extent(board) {
  const reach = Math.max(1.5, ...board.fields.map((field) => Math.abs(field.x)));
  const [width, top] = [(2 * reach + 1) * CELL + 22, -board.rows * ROW - 58];
  return { left: -width / 2, top, width, height: 38 - top };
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
