// Asks once for the nickname that a student's work carries outside a class.
import { html, nothing } from "lit-html";
import { submitted } from "./buttons.js";
import { openDialog } from "./dialog.js";
import { copies, lastLearner, learnerOf, nicknameOf } from "./store.js";
import { _ } from "./words.js";

/** @typedef {import("./frame.js").Frame} Frame */

/**
 * Asks for a nickname, unless that has been done. Resolves to false if the student has closed the question.
 * @param {Frame} frame
 * @param {"download" | "hand in" | "file" | "change"} purpose a file to hand in must bear a name
 * @returns {Promise<boolean>}
 */
export async function askNickname(frame, purpose) {
  if (frame.host.in_class) return true;
  /** @type {import("./frame.js").Answer<{ nickname: string | null, has_login: boolean }>} */
  const { ok, reply } = await frame.send("nickname");
  if (!ok) return false;
  const isNeeded = purpose === "file";
  if (purpose !== "change" && (isNeeded ? reply.nickname : reply.nickname !== null)) return true;
  if (purpose === "hand in" && reply.has_login) return true;
  // Only a suggestion: the next person at a school computer may be someone else.
  const earlier = copies().find((copy) => learnerOf(copy) === lastLearner() && nicknameOf(copy));
  const suggested = reply.nickname ?? (earlier ? nicknameOf(earlier) : "");
  const go = {
    download: _("Download my work"),
    "hand in": _("Hand in everything"),
    file: _("Hand in"),
    change: _("Save"),
  };
  return new Promise((resolve) => {
    let problem = "";
    openDialog(frame, _("Whose work is this?"), ({ close, redraw }) => {
      /** @param {Record<string, string>} form */
      const take = async ({ name }) => {
        const { ok, error = "" } = await frame.send("nickname", { name: name.trim() }, { quiet: true });
        problem = error;
        if (!ok) return redraw();
        resolve(true);
        close();
      };
      return html`<form class="rh-stack" data-nickname @submit=${submitted(take)}>
        <p>${isNeeded ? _("Your teacher sees this nickname beside your work.") : _("Your teacher sees this nickname beside your work. You may leave it empty.")}</p>
        <div class="rh-row">
          <input name="name" value=${suggested} maxlength="24" ?required=${isNeeded} pattern=${isNeeded ? ".*\\S.*" : nothing}
            autocomplete="off" aria-label=${_("Nickname")}>
          <button>${go[purpose]}</button></div>
        <div role="alert">${problem ? html`<div class="rh-problem">${problem}</div>` : nothing}</div></form>`;
    });
    const input = /** @type {HTMLInputElement} */ (frame.root.querySelector("[data-nickname] input"));
    input.closest("dialog")?.addEventListener("close", () => resolve(false));
    input.focus();
    input.select();
  });
}
