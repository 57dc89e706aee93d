// The shape of what rolling_huckepack/ui/board/view.py sends.

/**
 * @typedef {"reroll" | "plus_one"} Ability
 * @typedef {{ name: string, row: number, x: number, number: number, mark: "checkpoint" | Ability | null,
 *   neighbours: string[] }} Field
 * @typedef {{ text: string, rows: number, fields: Field[] }} Board
 * @typedef {{ number: number, owner: string, colour: number, field: string, level: number }} Piece
 * @typedef {{ name: string, colour: number, computer: boolean,
 *   abilities: { name: Ability, used: boolean }[] }} Player
 * @typedef {{ field: string, number: number, way: string, sum: string }} Step
 * @typedef {{ count: number, kind: string, die: number | null, ending: string | null, player: string }} Last
 *
 * @typedef {object} Position
 * @property {Board} board
 * @property {{ ways: string[], doubles: boolean }} rules
 * @property {Piece[]} pieces
 * @property {Player[]} players in turn order
 * @property {number} piece whose turn it is
 * @property {number} turn
 * @property {number} winner the winning piece, or 0
 * @property {string} restart
 * @property {boolean} safe
 * @property {number} at_risk
 * @property {boolean} in_hand whether the dice are still to be acted on
 * @property {{ faces: number[], reach: number[] } | null} dice
 * @property {string[]} legal all but steps and reorders
 * @property {Step[]} steps
 * @property {Record<string, number[]>} towers those that may be reordered, bottom first
 * @property {Last | null} last
 * @property {{ colour: number, text: string }[]} log
 * @property {{ numbers: number[], hits: boolean[], loaded: boolean } | null} odds
 *
 * @typedef {Position & import("../core/playing.js").PlayView} View
 * @typedef {import("../core/frame.js").Frame<View>} Frame
 */
export {};
