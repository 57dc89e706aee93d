// Building a model by touch. Each change goes to the kernel, which answers with the whole form.
import { html, nothing } from "lit-html";
import { _ } from "../core/words.js";
import { picture } from "./art.js";

/** @typedef {(change: string, value?: string, where?: { device?: number, row?: number }) => Promise<boolean>} Build */

/**
 * A box that hands over what was typed when it is left. What is refused gives way to the old value.
 * @param {string} value
 * @param {string} name
 * @param {(text: string) => Promise<unknown>} take
 */
export function typed(value, name, take) {
  const hand = async (/** @type {EventOn<HTMLInputElement>} */ { target }) => {
    const text = target.value;
    if (text === target.dataset.value) return;
    target.dataset.sent = text;
    await take(text);
    if (target.value === text) target.value = target.dataset.value ?? "";
    delete target.dataset.sent;
  };
  // JupyterLab keeps Enter from firing a change.
  const enter = (/** @type {EventOn<HTMLInputElement, KeyboardEvent>} */ event) =>
    event.key === "Enter" && hand(event);
  const left = (/** @type {EventOn<HTMLInputElement>} */ event) =>
    event.target.dataset.sent === event.target.value || hand(event);
  return html`<input type="text" autocomplete="off" autocapitalize="off" aria-label=${name} .value=${value}
    data-value=${value} @change=${left} @keydown=${enter} @focus=${(/** @type {EventOn<HTMLInputElement>} */ { target }) => target.select()}>`;
}

/** @param {string | number} value @param {string} name @param {(value: string) => Promise<unknown>} set */
const stepper = (value, name, set) => html`<span class="rh-lab-stepper">
  <button aria-label=${_("{name}: less", { name })} @click=${() => set("-")}>−</button>${typed(String(value), name, set)}
  <button aria-label=${_("{name}: more", { name })} @click=${() => set("+")}>+</button></span>`;

/** @param {unknown} label @param {boolean} on @param {() => unknown} press */
const option = (label, on, press) => html`<button aria-pressed=${on} @click=${press}>${label}</button>`;

/** @param {import("./view.js").Choices | null} given @param {string} name @param {(face: string) => Promise<unknown>} toggle */
const choices = (given, name, toggle) =>
  given
    ? html`<div class="rh-lab-choices" role="group" aria-label=${name}><span>${name}</span>
        ${given.options.map(({ label, on }) => option(label, on, () => toggle(label)))}
        ${given.more ? typed("", _("Type another one"), toggle) : nothing}</div>`
    : nothing;

/**
 * @param {import("./view.js").Form} form
 * @param {number} device
 * @param {Build} build
 */
function deviceCard(form, device, build) {
  const { kind, sides, plain, rows } = form.devices[device];
  /** @type {Record<string, string>} */
  const names = { die: _("Die"), coin: _("Coin"), spinner: _("Spinner"), urn: _("Urn") };
  const count = { die: _("Sides"), spinner: _("Sectors"), urn: _("Kinds of ball") }[kind];
  const weight = kind === "urn" ? _("Balls") : _("Weight");
  const faces = rows.map(
    (
      face,
      row,
    ) => html`<div class="rh-lab-face" data-colour=${face.colour} ?data-painted=${kind === "urn" || kind === "spinner"}>
      ${typed(face.label, _("Face {n}", { n: row + 1 }), (text) => build("face", text, { device, row }))}
      ${stepper(face.weight, `${weight} (${face.label})`, (value) => build("weight", value, { device, row }))}
      <small>${face.chance}</small>
      ${count ? html`<button aria-label=${_("Remove {name}", { name: face.label })} @click=${() => build("drop", "", { device, row })}>×</button>` : nothing}
    </div>`,
  );
  return html`<div class="rh-lab-part" role="group" aria-label="${names[kind]} ${device + 1}">
    <div class="rh-lab-kinds">
      ${form.kinds.map((each) => option(html`${picture(each)}${names[each.kind]}`, each.kind === kind, () => each.kind === kind || build("kind", each.kind, { device })))}
    </div>
    <div class="rh-row">
      ${count ? html`<b>${count}</b>${stepper(sides, count, (value) => build("sides", value, { device }))}` : nothing}
      ${form.devices.length > 1 ? html`<button @click=${() => build("remove", "", { device })}>${_("Take it away")}</button>` : nothing}
    </div>
    <details ?open=${!plain}><summary>${kind === "urn" ? _("Faces and balls") : _("Faces and weights")}</summary>${faces}</details>
  </div>`;
}

/** @param {import("./view.js").Form} form @param {Build} build */
export function modelForm(form, build) {
  const endings = { times: _("So many times"), face: _("Until a hit"), all: _("Until all have come") };
  const asked = { count: _("What is a hit?"), reaches: _("Which numbers?"), best: _("How many?") }[
    form.measure
  ];
  const putBack = html`<div class="rh-lab-choices">
    ${option(_("Put each ball back"), !!form.replace, () => build("replace", "yes"))}
    ${option(_("Leave it out"), !form.replace, () => build("replace", "no"))}</div>`;
  return html`<div class="rh-lab-form">
    <section><h3>${_("With what?")}</h3>
      ${form.devices.map((_device, n) => deviceCard(form, n, build))}
      ${form.may_add ? html`<button @click=${() => build("add")}>+ ${_("Another one")}</button>` : nothing}
    </section>
    <section><h3>${_("How often?")}</h3>
      <div class="rh-lab-choices">
        ${Object.entries(endings).map(([name, label]) => option(label, form.ending === name, () => form.ending === name || build("ending", name)))}
      </div>
      ${form.ending === "times" ? stepper(form.draws, endings.times, (value) => build("draws", value)) : nothing}
      ${choices(form.until, _("What ends it?"), (face) => build("until", face))}
      ${form.replace === null ? nothing : putBack}
    </section>
    <section><h3>${_("What do you measure?")}</h3>
      <div class="rh-lab-choices">
        ${form.measures.map(([name, label]) => option(label, form.measure === name, () => form.measure === name || build("measure", name)))}
      </div>
      ${choices(form.arguments, asked ?? "", (face) => build("argument", face))}
    </section>
  </div>`;
}
