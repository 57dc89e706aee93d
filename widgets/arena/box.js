// Where things are, in millimetres. rolling_huckepack/rolling_dice/box.py has the same box.

export const [WIDTH, LENGTH, WALL, RIM, DIE] = [307, 432, 30, 24, 16];
/** The walls go on this far in front of the entrance, as the track's start and finish. */
export const PORCH = 66;
export const BLOCK = 34;
/** All that is drawn, seen from above. */
export const EXTENT = { left: -RIM, right: WIDTH + RIM, near: -PORCH, far: LENGTH + RIM + 8 + BLOCK };

/** Each face's outward direction in the die's own frame, as in rolling_dice/poses.py, and two along it. */
export const FACES = [
  { pips: 1, out: [0, 0, 1], right: [1, 0, 0], up: [0, 1, 0] },
  { pips: 2, out: [1, 0, 0], right: [0, 1, 0], up: [0, 0, 1] },
  { pips: 3, out: [0, 1, 0], right: [0, 0, 1], up: [1, 0, 0] },
  { pips: 4, out: [0, -1, 0], right: [1, 0, 0], up: [0, 0, 1] },
  { pips: 5, out: [-1, 0, 0], right: [0, 0, 1], up: [0, 1, 0] },
  { pips: 6, out: [0, 0, -1], right: [0, 1, 0], up: [1, 0, 0] },
];

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {number} index from 0 @param {number} count */
export const blockAt = (index, count) => [
  WIDTH / 2 + (index - (count - 1) / 2) * (BLOCK + 8),
  EXTENT.far - BLOCK / 2,
];

// The track runs along the top of the walls: up the left one, across, and down the right one.
const [SIDE, BACK] = [LENGTH + RIM / 2, WIDTH + RIM];
export const TRACK = 2 * SIDE + BACK;

/**
 * The point after `way` mm of the track, and the direction from there into the box.
 * @param {number} way
 */
export function onTrack(way) {
  if (way < SIDE) return { x: -RIM / 2, y: way, heading: 0 };
  if (way < SIDE + BACK) return { x: way - SIDE - RIM / 2, y: SIDE, heading: -Math.PI / 2 };
  return { x: WIDTH + RIM / 2, y: TRACK - way, heading: Math.PI };
}

/** The way to the middle of a field. @param {number} field @param {number} target */
export const wayTo = (field, target) => ((field - 0.5) * TRACK) / target;
