// Breaks a chart's title into lines. Vega does not: a long one would squeeze the plot, and still be cut off.

const ruler = document.createElement("canvas").getContext("2d");

/** @param {string | string[]} text @param {number} width @param {string} font */
function wrapped(text, width, font) {
  if (!ruler) return text;
  ruler.font = font;
  return [text].flat().flatMap((paragraph) => {
    const [first, ...words] = String(paragraph).split(" ");
    const lines = [first];
    for (const word of words) {
      const longer = `${lines.at(-1)} ${word}`;
      if (ruler.measureText(longer).width > width) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    return lines;
  });
}

/** @param {NonNullable<import("vega-lite").TopLevelSpec["title"]>} title @param {number} width @param {string} family */
export function wrappedTitle(title, width, family) {
  /** @param {unknown} text @returns {text is string | string[]} */
  const plain = (text) => typeof text === "string" || Array.isArray(text);
  /** @type {Exclude<typeof title, string | string[]>} */
  const parts = plain(title) ? { text: title } : { ...title };
  if (plain(parts.text)) parts.text = wrapped(parts.text, width, `bold ${parts.fontSize ?? 14}px ${family}`);
  if (plain(parts.subtitle)) {
    parts.subtitle = wrapped(parts.subtitle, width, `${parts.subtitleFontSize ?? 12}px ${family}`);
  }
  return parts;
}
