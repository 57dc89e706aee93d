// Everyone plays the same dice: the roll, the choice, and in the end the ranking.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { stillScene } from "../board/picture.js";
import { sender } from "../core/buttons.js";
import { die } from "../core/pips.js";
import { _, decimal, ngettext } from "../core/words.js";
import { workButtons } from "../core/work.js";

/**
 * @typedef {{ missed: number, turns: number | null, row: number, stops: string[], rolls_on: string[],
 *   long_run: number | null, rule?: string, count?: number, is_me?: boolean, names?: string[] }} Line
 * @typedef {{ title: string, waiting: string, opens_lesson: boolean, role: "host" | "student" | "alone",
 *   begun: boolean, joined: boolean, at: number, turn: number, most_turns: number, dice: number[] | null,
 *   status: string, choice: boolean | null, row: number, position: import("../board/view.js").Position,
 *   players: number, deciding: number, decided: number, arrived: number, at_start: number, names: boolean,
 *   ranking: Line[] | null }} View
 */

/** @param {import("../core/frame.js").Frame<View>} frame */
export function sameDice(frame) {
  const button = sender(frame);
  let joining = false;
  async function join() {
    joining = true;
    const { ok } = await frame.send("join", {}, { quiet: true });
    await new Promise((go) => setTimeout(go, ok ? 0 : 1000));
    joining = false;
    frame.redraw();
  }

  /** @param {View} view */
  function host({ begun, at, players, deciding, decided, arrived, at_start }) {
    if (!begun)
      return html`<p>${_("You roll for the whole class. After each step, every student decides whether to stop.")}</p>
        ${button(_("Begin, and bring the class here"), "begin", {}, { primary: true })}`;
    const news = deciding
      ? _("{n} of {all} have decided.", { n: decided, all: deciding })
      : at
        ? _("Nobody has a choice to make.")
        : "";
    const end = () => confirm(_("End the game, and show the ranking?")) && frame.send("end");
    return html`<p role="status"><b>${news}</b></p>
      ${button(_("Roll for everyone"), "roll", { at }, { primary: true })}
      <p class="rh-faint">${_("Playing: {players}. At the start: {at_start}. In the goal: {arrived}.", { players, at_start, arrived })}
        ${_("Whoever has not decided, stops.")}</p>
      <button data-intent="end" @click=${end}>${_("End the game")}</button>`;
  }

  /** @param {View} view */
  function player({ role, status, choice, at, row }) {
    /** @type {Record<string, string>} */
    const words = {
      ready: _("Reach the top in as few turns as you can. The steps are chosen for you."),
      late: _("The game has begun. You join in with the next turn."),
      deciding: _("You are in row {row}. A miss now drops you to the start.", { row }),
      stop: _("You have stopped. Your next turn begins with a safe roll."),
      miss: _("Missed, but that roll was safe."),
      fall: _("Missed! You fall back to the start."),
      goal: _("You are in the goal!"),
    };
    const now = role === "alone" && choice === false ? "stop" : status;
    /** @param {string} label @param {boolean} rolls_on */
    const choose = (label, rolls_on) =>
      button(
        label,
        "choose",
        { at, rolls_on },
        role === "alone" ? { primary: rolls_on } : { pressed: choice === rolls_on },
      );
    const next = role === "alone" ? button(_("Roll"), "roll", { at }, { primary: true }) : nothing;
    const waits = role === "student" && status !== "goal" && (now !== "deciding" || choice !== null);
    return html`<p role="status" data-status=${now}><b>${words[now]}</b></p>
      <div class="rh-together-choice">${now === "deciding" ? [choose(_("Roll again"), true), choose(_("Stop"), false)] : next}</div>
      <p class="rh-faint">${waits ? _("Wait for your teacher's roll.") : ""}</p>`;
  }

  /** @param {View} view @param {Line[]} lines */
  function ranking({ role, names }, lines) {
    /** @param {Line} line */
    const who = ({ rule, count = 0, is_me, names = [] }) => {
      if (rule) return html`<i>${rule}</i>`;
      if (names.length) return names.map((name, n) => html`${n ? ", " : ""}<bdi>${name}</bdi>`);
      if (is_me) return count > 1 ? _("You and {n} more", { n: count - 1 }) : _("You");
      return ngettext("{n} student", "{n} students", count);
    };
    /** Names the fields where a player stops, or the others if those are fewer. @param {Line} line */
    const where = ({ stops, rolls_on }) => {
      if (stops.length <= rolls_on.length) return stops.join(" ") || _("nowhere");
      return rolls_on.length ? _("all but {fields}", { fields: rolls_on.join(" ") }) : _("everywhere");
    };
    /** @param {Line} line @param {number} n */
    const heading = ({ missed }, n) =>
      missed > (lines[n - 1]?.missed ?? 0)
        ? html`<tr class="rh-together-late"><td colspan="4">${_("From turn {n} on, and so with other dice", { n: missed + 1 })}</td></tr>`
        : nothing;
    /** @param {Line} line @param {number} n */
    const row = (
      line,
      n,
    ) => html`${heading(line, n)}<tr ?data-me=${line.is_me}><th scope="row">${who(line)}</th>
      <td>${line.turns ?? (line.row ? _("still in row {row}", { row: line.row }) : _("at the start"))}</td>
      <td>${line.long_run ? decimal(line.long_run) : "–"}</td><td>${line.long_run ? where(line) : _("no choice yet")}</td></tr>`;
    return html`<table><thead><tr><td></td><th>${_("Turns with these dice")}</th><th>${_("Turns in the long run")}</th>
        <th>${_("Stops on")}</th></tr></thead><tbody>${lines.map(row)}</tbody></table>
      <p class="rh-faint">${_("The long run is the exact mean of deciding like this in every game. Where someone never had to decide, their choice in the nearest row counts.")}</p>
      <div class="rh-row">${button(role === "student" ? _("Play alone") : _("Play again"), "begin", {}, { primary: true })}
        ${role === "host" ? button(_("Show names"), "names", { on: !names }, { pressed: names }) : nothing}</div>`;
  }

  let ran = false; // a lesson's text stands above the game, which must be in sight when the teacher rolls
  return (/** @type {View} */ view) => {
    if (view.role === "student" && !view.joined && !view.ranking && !view.waiting && !joining) join();
    const runs = view.begun && !view.ranking;
    if (runs && !ran) setTimeout(() => frame.body.querySelector("[data-role]")?.scrollIntoView(), 100);
    ran = runs;
    // The pressed button goes with each roll, and the keyboard should find the next.
    if (frame.body.querySelector(".rh-together-choice")?.contains(document.activeElement))
      queueMicrotask(
        () =>
          frame.body.contains(document.activeElement) ||
          frame.body.querySelector(/** @type {"button"} */ (".rh-together-choice button"))?.focus(),
      );
    const turn = view.turn ? _("Turn {n} of at most {most}", { n: view.turn, most: view.most_turns }) : "";
    const playing = html`<div class="rh-stack">
      <div class="rh-together-dice">${keyed(view.at, html`<div>${(view.dice ?? [0, 0]).map((face) => die(face))}</div>`)}<span>${turn}</span></div>
      ${view.role === "host" ? host(view) : player(view)}</div>`;
    const sides = html`<div class="rh-together-sides">
      ${stillScene(view.position, _("The board"))}
      ${view.ranking ? html`<div class="rh-stack">${ranking(view, view.ranking)}</div>` : playing}</div>`;
    return html`${view.opens_lesson ? workButtons(frame) : nothing}
      <section class="rh-card rh-stack" data-role=${view.role} data-at=${view.at} aria-label=${view.title}><h2>${view.title}</h2>
        ${view.waiting ? html`<p class="rh-faint">${view.waiting}</p>` : sides}</section>`;
  };
}
