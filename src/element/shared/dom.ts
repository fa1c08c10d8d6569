// Nodes are built one by one, never from markup, so that any content security policy allows them.

const ICONS = {
  flag: 'M6 2h2.5L21 8.5 8.5 14.5V19H13v3H3v-3h3z',
  wrongFlag: 'M6 4l6 6 6-6 2 2-6 6 6 6-2 2-6-6-6 6-2-2 6-6-6-6z',
  mine: 'M11 2h2v3.1l3.2 1.3 2.2-2.2 1.4 1.4-2.2 2.2 1.3 3.2H22v2h-3.1l-1.3 3.2 2.2 2.2-1.4 1.4-2.2-2.2-3.2 1.3V22h-2v-3.1l-3.2-1.3-2.2 2.2-1.4-1.4 2.2-2.2L5.1 13H2v-2h3.1l1.3-3.2-2.2-2.2 1.4-1.4 2.2 2.2L11 5.1zM10 8.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3z',
  clock:
    'M12 2a10 10 0 1 1 0 20 10 10 0 0 1 0-20zm0 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16zm-1 3h2v4.5l3.5 2-1 1.7L11 12.6z',
} as const;

export type IconName = keyof typeof ICONS;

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

export function icon(name: IconName): SVGSVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const picture = document.createElementNS(namespace, 'svg');
  picture.setAttribute('viewBox', '0 0 24 24');
  picture.setAttribute('aria-hidden', 'true');
  picture.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', ICONS[name]);
  return picture;
}

/** The `lang` of the element or of its nearest ancestor that has one, across shadow roots. */
export function languageTagOf(element: Element): string {
  const root = element.getRootNode();
  const own = element.closest('[lang]')?.getAttribute('lang');
  return own ?? (root instanceof ShadowRoot ? languageTagOf(root.host) : '');
}
