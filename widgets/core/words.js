// Text in the chosen language. The kernel sends the catalogues of rolling_huckepack/locales/*/widgets.

/** @type {Record<string, string>} */
let catalogue = {};
let code = "en";

/** @param {{ language: string, catalogue: Record<string, string> }} words */
export function setWords(words) {
  catalogue = words.catalogue;
  code = words.language;
}

export const language = () => code;

/**
 * The text in the chosen language, with its {placeholders} filled in.
 * @param {string} text
 * @param {Record<string, unknown>} [values]
 */
export function _(text, values = {}) {
  return (catalogue[text] || text).replace(/\{(\w+)\}/g, (_all, name) => String(values[name]));
}

/**
 * The singular or the plural, with `n` as {n}.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Record<string, unknown>} [values]
 */
export function ngettext(one, many, n, values = {}) {
  return _(n === 1 ? one : many, { n: decimal(n, 0), ...values });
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
