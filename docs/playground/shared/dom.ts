// Small helpers over the DOM.

/** The element with that id, which must be of that kind. */
export function find(id: string): HTMLElement;
export function find<Kind extends Element>(id: string, kind: new () => Kind): Kind;
export function find(id: string, kind: new () => Element = HTMLElement): Element {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${kind.name} with the id ${id}`);
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function button(text: string, action: () => void): HTMLButtonElement {
  return create('button', { type: 'button', onclick: action }, text);
}

export function onClick(id: string, action: () => unknown): void {
  find(id).addEventListener('click', () => void action());
}

/** Only for what the library's `toSvg` returns, in which all text is escaped. */
export function showSvg(frame: HTMLElement, svg: string): SVGSVGElement {
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('svg')!;
  frame.replaceChildren(picture);
  return picture;
}

/** `A` for 10, as the library draws it. */
export function symbolOf(digit: number): string {
  return digit.toString(36).toUpperCase();
}

/** "1 move", "46,324 moves". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** On a phone the options are under the puzzle, where a new one would come unseen. */
export function scrollToPuzzle(): void {
  const board = find('board');
  if (board.getBoundingClientRect().bottom < innerHeight / 2) board.scrollIntoView();
}
