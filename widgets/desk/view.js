// The shape of what rolling_huckepack/ui/desk/widget.py sends. Prompts, hints and `said` are HTML.

/**
 * @typedef {{ key: string, title: string, section?: number, prompt: string }} Column
 * @typedef {{ id: string, name: string, section: number | null, where: string, cells: string[][] }} Row
 * @typedef {{ text: string, said: string, whose: [string, string, boolean][], retries: string[][] }} Comment
 * @typedef {{ to: string[][], comments: Comment[] }} Commented
 * @typedef {Commented & { hint: string, count: number, said: string[], names: string[] }} Mistake
 * @typedef {{ prompt: string, solution: string, answered: number, hidden?: boolean,
 *   votes?: import("../core/votes.js").Votes["bars"], at_once: number, later: number, shown: number,
 *   unchecked: number,
 *   written: (Commented & { id: string, name: string, text: string })[], mistakes: Mistake[] }} Part
 * @typedef {{ key: string, title: string, vote: boolean, stage: number, picked: string[], parts: Part[],
 *   begun: number, picture: string, is_test: boolean }} Focus
 * @typedef {Commented & { prompt: string, said: string, right: boolean | null, tries: number, mistakes: string[][],
 *   checked: boolean, others: string[], reason: string }} Answer
 * @typedef {{ key: string, title: string, state: string, count: number, answers: Answer[] }} Step
 *
 * @typedef {object} View
 * @property {boolean} live whether it is a class of the app, which can be steered
 * @property {boolean} [has_data] whether the class makes rolls, runs or a league in it
 * @property {boolean} [league] whether the lesson has one
 * @property {boolean} large
 * @property {boolean} [is_test]
 * @property {boolean} names on the projector
 * @property {boolean} follows a folder
 * @property {[string, string][]} units
 * @property {string} unit
 * @property {string} title
 * @property {string[]} sections
 * @property {boolean} paused
 * @property {number} hold_minutes after which a pause and a limit end
 * @property {number | null} limit
 * @property {Record<string, string>} shown on the projector
 * @property {Column[]} columns
 * @property {Row[]} students
 * @property {Focus | null} focus
 * @property {{ id: string, name: string, steps: Step[] } | null} own
 * @property {string[]} problems
 *
 * @typedef {import("../core/frame.js").Frame<View>} Frame
 */
export {};
