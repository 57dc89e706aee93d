// What the kernel sends; see rolling_huckepack/ui/arena/view.py. Colours are seats, from 1.

/**
 * @typedef {number[]} Pose x, y, z in mm, then a quaternion w, x, y, z
 * @typedef {{ colour: number, pips: number, pose: Pose, distance: number }} Die
 * @typedef {{ x: number, y: number, radius: number, points: number }} Zone
 * @typedef {{ outline: number[][], zones: Zone[] }} Floe
 *
 * @typedef {object} Position
 * @property {number} round
 * @property {number} start
 * @property {Die[]} dice on the floe
 * @property {Die[]} blocks
 * @property {number[]} scores
 *
 * @typedef {object} Landed a die in the box after a throw
 * @property {number} colour
 * @property {number} pips
 * @property {Pose | null} pose
 * @property {number} distance
 * @property {number} bonus of the zones that it touches
 * @property {number | null} index among the thrown dice; null for one that lay there before
 * @property {number | null} track in the film
 * @property {string} verdict
 * @property {"stays" | "leaves" | "block"} fate
 *
 * @typedef {{ poses: string, scale: number[], frames: number, tracks: number, seconds: number }} Film
 * @typedef {{ outcome: string, dice: Landed[], film: Film | null }} Throw
 * @typedef {{ colour: number, behind: number[], sum: string, points: number, origin: number, field: number }} Score
 *
 * @typedef {object} Last the last action
 * @property {string} kind
 * @property {number} colour
 * @property {string} text
 * @property {Position} before
 * @property {Position} settled after it, but before any scoring
 * @property {Throw | null} throw
 * @property {Score[] | null} scoring
 *
 * @typedef {object} ArenaView
 * @property {Floe} floe
 * @property {string[]} colours their names
 * @property {number} target
 * @property {{ knocks: string, count_behind: boolean }} rules
 * @property {number} actions so far
 * @property {"throw" | "keep" | "place" | "over"} phase
 * @property {number} colour that is to act, or that has won
 * @property {string | null} winner
 * @property {number} in_hand
 * @property {boolean} knocks this throw can move other colours' dice
 * @property {Die | null} loose_die to be put back
 * @property {Position} position
 * @property {Last | null} last
 * @property {{ colour: number, text: string }[]} log
 *
 * @typedef {import("../core/playing.js").PlayView & ArenaView} View
 * @typedef {import("../core/frame.js").Frame<View>} Frame
 */

/**
 * What the player is about to do. Only the browser knows of it.
 * @typedef {object} Hand
 * @property {number} x
 * @property {number} aim
 * @property {number} strength
 * @property {number} spin
 * @property {number[] | null} spot over which a die is held that is to be put back
 */

/**
 * Draws a scene into its canvas, and converts between the box's millimetres and the canvas's pixels.
 * @typedef {object} Painter
 * @property {HTMLCanvasElement} canvas
 * @property {(width: number, height: number) => void} resize
 * @property {(art: import("./art.js").Art) => void} dress
 * @property {(scene: import("./scene.js").Scene) => void} draw
 * @property {(x: number, y: number, z?: number) => number[]} toScreen
 * @property {(left: number, top: number) => number[]} toFloor
 * @property {() => void} close
 */

export {};
