// Building elements. Strings only ever become text nodes, so users' text stays text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * An element. Attributes whose names begin with "on" are listeners, and false ones are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} path drawn with a round pen on a 24×24 grid */
export function icon(path) {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" },
    svg("path", { d: path }),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className) {
  return h("button", { type: "button", class: className, onclick: () => onclick() }, label);
}

/**
 * @param {string} label
 * @param {string} path
 * @param {() => unknown} onclick
 * @param {{ key?: string, class?: string }} options `key` is its shortcut, for the tooltip
 */
export function iconButton(label, path, onclick, options = {}) {
  const title = options.key ? `${label} (${options.key})` : label;
  const attributes = { type: "button", class: options.class, "aria-label": label, title };
  return h("button", { ...attributes, onclick: () => onclick() }, icon(path));
}

/**
 * A form that calls back instead of leaving the page.
 * @param {() => unknown} onSubmit
 * @param {string} className
 * @param {Child[]} children
 */
export function form(onSubmit, className, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  return h("form", { class: className, onsubmit }, ...children);
}

/**
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  const { firstChild, lastChild } = node;
  // Changing a text node costs less than replacing it, which restyles its parent.
  if (text && firstChild instanceof Text && firstChild === lastChild) {
    if (firstChild.data !== text) firstChild.data = text;
  } else if (node.textContent !== text) node.textContent = text;
}

/**
 * Sets the properties that differ, since writing even the same value can cost a layout.
 * @template {object} T
 * @param {T} target
 * @param {Partial<T>} properties
 */
export function update(target, properties) {
  for (const [name, value] of Object.entries(properties)) {
    if (Reflect.get(target, name) !== value) Reflect.set(target, name, value);
  }
}

/**
 * A stylesheet for shadow roots. Unlike a style element, it is allowed by any security policy.
 * @param {TemplateStringsArray} text
 */
export function css(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text[0]);
  return sheet;
}
