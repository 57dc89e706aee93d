// Text in the chosen language. The kernel sends the catalogues of rolling_huckepack/locales/*/widgets.

/** @type {Record<string, string>} */
let catalogue = {};
let code = "en"; // of the texts in the source

/** @typedef {{ language: string, catalogue: Record<string, string> }} Words */

/** @param {Words} words */
export function setWords(words) {
  catalogue = words.catalogue;
  code = words.language;
}

export const language = () => code;
export const isTranslated = () => Object.keys(catalogue).length > 0;

/**
 * The text in the chosen language, with its {placeholders} filled in.
 * @param {string} text
 * @param {Record<string, unknown>} [values]
 */
export function _(text, values = {}) {
  return (catalogue[text] || text).replace(/\{(\w+)\}/g, (_all, name) => isolated(String(values[name])));
}

const TURNS = /[\u202a-\u202e\u2066-\u2069]/g;
const ISOLATED = /\u2068[^\u202a-\u202e\u2066-\u2069]*\u2069/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Isolates users' right-to-left text, so that it cannot reorder the sentence around it.
 * @param {string} name
 */
export function isolated(name) {
  const loose = name.replace(ISOLATED, ""); // a sentence may hold names that are isolated
  return RIGHT_TO_LEFT.test(loose) || loose.match(TURNS) ? `\u2068${name.replace(TURNS, "")}\u2069` : name;
}

/**
 * The singular or the plural, with `n` as {n}. `catalogue` in core/language.py explains the keys.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Record<string, unknown>} [values]
 */
export function ngettext(one, many, n, values = {}) {
  const size = Math.abs(n);
  const form = catalogue["[forms]"]?.[Math.min(size, 100 + (size % 100))];
  return _(catalogue[`${one}[${form}]`] || (size === 1 ? one : many), { n: decimal(n, 0), ...values });
}

/** @param {number} value */
export function decimal(value, places = 2) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  const rounded = Number(value.toFixed(places)) || 0; // never "−0"
  return rounded.toLocaleString(code, digits).replace("-", "−");
}

/** @param {number} share */
export function percent(share, places = 0) {
  return `${decimal(100 * share, places)}\u00a0%`;
}
