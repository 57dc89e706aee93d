// A class's tables.
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { sender, submitted } from "../core/buttons.js";
import { icon } from "../core/icons.js";
import { die } from "../core/pips.js";
import { _ } from "../core/words.js";

/**
 * @typedef {{ name: string, left_by: string, is_me: boolean, away: boolean, stand_in: boolean }} Seat the computer's has no name
 * @typedef {{ id: string, number: number, game: string, begun: boolean, full: boolean, shown: boolean,
 *   seats: Seat[] }} Table
 * @typedef {{ teaches: boolean, seated: boolean, list: Table[], games: Record<string, string> }} View
 */

/** @param {import("../core/frame.js").Frame<View>} frame */
export function lobby(frame) {
  const button = sender(frame);
  /** @param {string} label @param {string} question @param {string} intent @param {Record<string, string>} values */
  const asking = (label, question, intent, values) =>
    html`<button data-intent=${intent} @click=${() => confirm(question) && frame.send(intent, values)}>${label}</button>`;

  /** @param {Table} table @param {Seat} seat @param {number} place */
  function seat({ id, begun }, { name, left_by, is_me, away, stand_in }, place) {
    const { teaches, seated } = frame.view;
    const values = { table: id, seat: place, on: !stand_in };
    const may = begun && name && (teaches || (seated && (away || (is_me && stand_in))));
    const state = stand_in ? _("the computer stands in") : away ? _("away") : is_me && _("you");
    const note = name ? state : left_by && _("for {name}, who has left", { name: left_by });
    const back = is_me ? _("Take my seat back") : _("Wait for them");
    return html`<li>${begun ? nothing : die(place + 1, place + 1)}
      <span>${name ? html`<bdi>${name}</bdi>` : _("Computer")}<small>${note || ""}</small></span>
      ${may && (away || stand_in) ? button(stand_in ? back : _("Let the computer play"), "stand_in", values) : nothing}</li>`;
  }

  /** @param {Table} table */
  function tools({ id, begun, full, shown, seats }) {
    const [{ teaches, seated }, table] = [frame.view, { table: id }];
    if (teaches)
      return html`${begun ? button(html`${icon("screen")} ${_("On the projector")}`, "project", table, { pressed: shown }) : nothing}
        ${asking(_("Close"), _("Close this table? Its players keep their rolls."), "close", table)}`;
    if (!seated) return begun || full ? nothing : button(_("Join"), "join", table, { primary: true });
    if (begun) return asking(_("Leave"), _("Leave for good? The computer takes your seat."), "leave", {});
    return html`${button(_("Start the game"), "start", table, { primary: true })}
      ${full ? nothing : button(_("Add the computer"), "add_computer", table)}
      ${seats.some(({ name }) => !name) ? button(_("One computer fewer"), "drop_computer", table) : nothing}
      ${button(_("Leave"), "leave")}`;
  }

  /** @param {Table} table */
  const card = (
    table,
  ) => html`<section class="rh-card rh-together-table" data-table=${table.id} ?data-begun=${table.begun}>
    <h2>${_("Table {number}", { number: table.number })}
      <small>${table.game}, ${table.begun ? _("playing") : _("waiting for players")}</small></h2>
    <ul>${table.seats.map((each, place) => seat(table, each, place))}</ul>
    <div class="rh-row">${tools(table)}</div></section>`;

  /** @param {Record<string, string>} form */
  const groups = ({ game, size }) =>
    (!frame.view.list.length ||
      confirm(_("Everyone who is here leaves their table for a new one. Go on?"))) &&
    frame.send("groups", { game, size: +size });

  return (/** @type {View} */ { teaches, seated, list, games }) => {
    const seating = html`<form class="rh-card rh-row" @submit=${submitted(groups)}>
      <select name="game" aria-label=${_("The game")}>${Object.entries(games).map(([name, title]) => html`<option value=${name}>${title}</option>`)}</select>
      <select name="size" aria-label=${_("Players at a table")}>${[2, 3, 4, 5, 6].map(
        (n) => html`<option value=${n} ?selected=${n === 4}>${_("Up to {n} at a table", { n })}</option>`,
      )}</select>
      <button class="rh-primary" data-once>${_("Seat the class in groups")}</button></form>`;
    const opening = html`<div class="rh-card rh-row"><h2>${_("Open a table")}</h2>
      ${Object.entries(games).map(([game, title]) => button(title, "open", { game }, { primary: true }))}</div>`;
    return html`${teaches ? seating : seated ? nothing : opening}
      ${list.length ? nothing : html`<p>${_("No table is open yet.")}</p>`}
      <div class="rh-together-tables" ?data-seated=${seated}>${repeat(list, (table) => table.id, card)}</div>`;
  };
}
