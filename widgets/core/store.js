// Copies of a student's work in the browser, which outlives a kernel and a Binder server.
import { isolated } from "./words.js";

const PREFIX = "rolling-huckepack work 1 ";
const LEARNER = "rolling-huckepack learner 1";

/** @typedef {{ tag: string, time: number, keys: string[], text: string }} Copy */
/** @typedef {{ players?: string[], computers?: Record<string, unknown>, games?: Save[] }} Save of a game or a match */

/** The browser's copies of work, the newest first. One that forbids storage has none. @returns {Copy[]} */
export function copies() {
  /** @type {Copy[]} */
  const found = [];
  for (const name of attempt(() => Object.keys(localStorage)) ?? []) {
    const copy = name.startsWith(PREFIX) && attempt(() => JSON.parse(localStorage[name]));
    if (!Array.isArray(copy?.keys) || typeof copy.text !== "string") continue;
    found.push({ ...copy, tag: name.slice(PREFIX.length) });
  }
  return found.sort((a, b) => b.time - a.time);
}

/**
 * Stores a copy, and returns whether that worked. If not, the earlier one stays.
 * @param {Omit<Copy, "time">} copy
 */
export function store({ tag, keys, text }) {
  if (!keys.length) {
    attempt(() => localStorage.removeItem(PREFIX + tag)); // all of it was taken back
    return true;
  }
  const stored = () => {
    if (JSON.parse(localStorage.getItem(PREFIX + tag) ?? "{}").text === text) return true;
    localStorage.setItem(PREFIX + tag, JSON.stringify({ time: Date.now(), keys, text }));
    return true;
  };
  return attempt(stored) ?? false;
}

/** @param {Copy} copy */
export const discard = (copy) => localStorage.removeItem(PREFIX + copy.tag);

/** Who worked in this browser last, so that they have one mark in all notebooks. */
export const lastLearner = () => attempt(() => localStorage.getItem(LEARNER)) ?? null;

/** @param {string} learner */
export const remember = (learner) => attempt(() => localStorage.setItem(LEARNER, learner));

/** @param {Copy} copy @returns {string | null} */
export const learnerOf = (copy) => copy.text.slice(0, 200).match(/"learner":"(\w+)"/)?.[1] ?? null;

/** The saves in a copy's text by key, and none if it is damaged. @param {string} text @returns {Record<string, Save | null>} */
export const savesIn = (text) => attempt(() => JSON.parse(text).work) ?? {};

/** @param {Copy} copy @returns {string} */
export const nicknameOf = (copy) => String(attempt(() => JSON.parse(copy.text).nickname) ?? "");

/** A copy's nickname, or else its players' names, by which a student can tell their own. @param {Copy} copy */
export function names(copy) {
  if (nicknameOf(copy)) return isolated(nicknameOf(copy));
  const saves = Object.values(savesIn(copy.text));
  const games = saves.map((saved) => saved?.games?.at?.(-1) ?? saved);
  const humans = games.flatMap((game) =>
    [game?.players ?? []].flat().filter((name) => !game?.computers?.[name]),
  );
  return [...new Set(humans)].slice(0, 3).map(isolated).join(", ");
}

/** Returns what `action` does, or nothing if it fails. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
