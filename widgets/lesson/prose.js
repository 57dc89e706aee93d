// The little Markdown that lessons use: paragraphs, lists, tables, "> " for a rule to remember, and bold.
// It builds elements and never HTML text, so whatever a student typed stays text.
import { html, nothing } from "lit-html";

/** @param {string} text */
export const inline = (text) =>
  text.split("**").map((part, index) => (index % 2 ? html`<strong>${part}</strong>` : part));

/** @param {string[]} lines */
function table(lines) {
  const [head, _rule, ...rows] = lines.map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => inline(cell.trim())),
  );
  return html`<div class="rh-scroll" tabindex="0"><table>
    <thead><tr>${head.map((cell) => html`<th scope="col">${cell}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/** @param {string} text */
function block(text) {
  const lines = text.split("\n");
  if (text.startsWith("|")) return table(lines);
  if (text.startsWith("> ")) return html`<p class="rh-remember">${inline(text.slice(2))}</p>`;
  if (text.startsWith("- "))
    return html`<ul>${lines.map((line) => html`<li>${inline(line.slice(2))}</li>`)}</ul>`;
  return html`<p>${inline(text)}</p>`;
}

/** @param {string} text */
export const prose = (text) =>
  text ? html`<div class="rh-prose">${text.split("\n\n").map(block)}</div>` : nothing;
