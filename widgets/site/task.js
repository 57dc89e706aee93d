// What a teacher's link holds, in place of the whole course. rolling_huckepack/site/links.py reads the link.
import { html, nothing, render } from "lit-html";
import { _ } from "../core/words.js";

/** @typedef {{ pages: string[], tasks: { title: string, teaser: string }[] }} Linked */

const START = "index.html";

/** Fits the page in the document to the link in its address. @param {boolean} isStart @param {AbortSignal} signal */
export function followLink(isStart, signal) {
  const code = new URLSearchParams(location.search).get("task");
  if (code === null && !location.pathname.endsWith("/task.html")) return;
  const query = `?${new URLSearchParams({ task: code ?? "" })}`;
  const links = /** @type {HTMLAnchorElement[]} */ ([
    ...document.querySelectorAll(".app-bar > a, .app-card"),
  ]);
  for (const link of links) link.search = link.lang ? location.search : query;
  /** @param {(answer: import("./python.js").Result<"open">) => unknown} take */
  const once = (take) => addEventListener("site-ready", (event) => take(event.detail), { signal });
  if (!isStart) {
    links[0].textContent = `← ${_("From your teacher")}`;
    return once(({ error }) => error && location.replace(START + query));
  }

  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const draw = (/** @type {unknown} */ content) =>
    render(
      html`<h1>${_("From your teacher")}</h1>${content}<p><a href=${START}>${_("All games and lessons")}</a></p>`,
      main,
    );
  const problem = (/** @type {string} */ text) => html`<p class="app-problem" role="alert">${text}</p>`;
  main.replaceChildren();
  draw(html`<p role="status">${_("Opening the link ...")} <progress></progress></p>`);
  once(({ value, error = "" }) => {
    if (!value) return draw(problem(error));
    const cards = value.pages.map((page) =>
      links.find((link) => link.matches(".app-card") && link.pathname.endsWith(`/${page}`)),
    );
    const tasks = value.tasks.map(
      ({ title, teaser }, place) => html`<a class="app-card" href="task.html${query}&number=${place + 1}">
        <span><strong><bdi>${title}</bdi></strong> ${teaser}</span></a>`,
    );
    const lacking = problem(_("The link also names a page that this site does not have. Tell your teacher."));
    return draw(
      html`<div class="app-cards">${cards}${tasks}</div>${cards.every(Boolean) ? nothing : lacking}`,
    );
  });
}
