// Nodes are built one by one, never from markup, so that any content security policy allows them.

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function createSvg(
  tag: keyof SVGElementTagNameMap,
  attributes: Readonly<Record<string, string>>,
  ...children: Node[]
): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** `outline` is the data of a path in a square of 24. */
export function icon(outline: string): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return createSvg('svg', attributes, createSvg('path', { d: outline }));
}

export function button(part: string): HTMLButtonElement {
  return create('button', { type: 'button', part: `button ${part}` });
}

export function onClick(target: HTMLElement, signal: AbortSignal, action: () => unknown): void {
  target.addEventListener('click', () => void action(), { signal });
}
