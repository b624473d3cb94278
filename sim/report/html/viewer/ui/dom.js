// Builds elements. Strings become text nodes, so nothing that a user wrote is ever parsed.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, children) {
  parent.replaceChildren();
  for (const child of children) {
    if (child) parent.append(child);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children
 */
export function html(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  fill(element, children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  fill(element, children);
  return element;
}

/**
 * @param {string} title
 * @param {string} caption
 * @param {Child[]} children
 */
export function card(title, caption, ...children) {
  const heading = html("header", "", html("h2", "", title), caption && html("p", "", caption));
  return html("section", "card", heading, ...children);
}

/**
 * Side by side where there is room.
 * @param {Child[]} cards
 */
export function columns(...cards) {
  return cards.some(Boolean) ? html("div", "columns", ...cards) : null;
}

/**
 * A large view, with a card beside it.
 * @param {HTMLElement} main
 * @param {Child} side
 */
export function beside(main, side) {
  return side ? html("div", "beside", main, html("aside", "", side)) : main;
}

/**
 * A card that is closed at first, and filled when it is opened.
 * @param {string} title
 * @param {() => Child} makeContent
 */
export function foldedCard(title, makeContent) {
  const details = html("details", "card", html("summary", "", title));
  details.addEventListener("toggle", () => details.append(makeContent() || ""), { once: true });
  return details;
}

/**
 * @param {string} label
 * @param {Child} content
 * @param {() => void} action
 */
export function button(label, content, action) {
  const element = html("button", "", content);
  element.title = element.ariaLabel = label;
  element.onclick = action;
  return element;
}

/**
 * @param {string} label
 * @param {string[]} options
 * @param {(index: number) => void} choose
 */
export function menu(label, options, choose, chosen = 0) {
  const element = html("select", "", ...options.map((option) => html("option", "", option)));
  element.title = element.ariaLabel = label;
  element.selectedIndex = chosen;
  element.onchange = () => choose(element.selectedIndex);
  return element;
}

/**
 * A row of buttons, of which one is down.
 * @param {string[]} options
 * @param {(index: number) => void} choose
 */
export function tabs(options, choose, chosen = 0) {
  /** @param {number} down */
  const press = (down) => buttons.forEach((each, at) => (each.ariaPressed = `${at === down}`));
  const buttons = options.map((option, index) =>
    button(option, option, () => {
      press(index);
      choose(index);
    }),
  );
  press(chosen);
  return html("div", "tabs", ...buttons);
}

/** @param {[string, string][]} entries each a colour's name and its meaning */
export function legend(entries) {
  const keys = entries.map(([name, meaning]) => {
    const key = html("span", "", meaning);
    key.style.setProperty("--key", `var(--${name})`);
    return key;
  });
  return html("div", "legend", ...keys);
}
