// The buttons that write: the digits, the inks and the tools.

import type { Color } from '../../tectonic/index.js';
import { button, create, icon } from '../shared/dom.js';
import { symbolOf, type Game } from './engine.js';
import { TOOL_ICONS, type Tool } from './icons.js';
import type { DigitGridWords } from './words.js';

export interface KeypadActions {
  readonly write: (digit: number) => void;
  readonly use: (tool: Tool) => void;
}

export class Keypad {
  readonly element: HTMLElement;
  isPencil = false;
  /** Undefined for an engine with no inks. */
  ink: Color | undefined;
  private readonly digits = create('div', { part: 'digits' });
  private readonly inks: Map<Color, HTMLElement>;
  private readonly tools = new Map(
    (Object.keys(TOOL_ICONS) as Tool[]).map((tool) => [tool, button(`tool ${tool}-button`)]),
  );
  /** For each digit from 1, how many times a finished grid holds it. */
  private quotas: readonly number[] = [];

  constructor(inks: readonly Color[]) {
    this.ink = inks.find((color) => color === 'blue');
    this.inks = new Map(inks.map((color) => [color, button(`ink ${color}`)]));
    this.element = create(
      'div',
      { part: 'keypad', role: 'group' },
      this.digits,
      ...(inks.length > 0 ? [create('div', { part: 'inks' }, ...this.inks.values())] : []),
      create('div', { part: 'tools' }, ...this.tools.values()),
    );
  }

  get largestDigit(): number {
    return this.quotas.length;
  }

  /** Black digits are clues, so black ink always pencils. */
  get isMarking(): boolean {
    return this.isPencil || this.ink === 'black';
  }

  listen({ write, use }: KeypadActions, signal: AbortSignal): void {
    const press = (event: Event): void => {
      const isPressed = (key: Element): boolean => event.composedPath().includes(key);
      const digit = [...this.digits.children].findIndex(isPressed) + 1;
      if (digit > 0) write(digit);
      for (const [tool, key] of this.tools) if (isPressed(key)) use(tool);
      for (const [color, key] of this.inks) if (isPressed(key)) this.ink = color;
      this.showMode();
    };
    this.element.addEventListener('click', press, { signal });
  }

  offer(quotas: readonly number[]): void {
    this.quotas = quotas;
    if (quotas.length === this.digits.childElementCount) return;
    const keys = quotas.map((_, index) => {
      const key = button('digit');
      key.textContent = symbolOf(index + 1);
      // The keyboard has digits of its own.
      key.tabIndex = -1;
      return key;
    });
    const rows = Math.ceil(quotas.length / 9);
    this.digits.style.setProperty('--_keys', String(Math.ceil(quotas.length / rows)));
    this.digits.replaceChildren(...keys);
  }

  translate(words: DigitGridWords): void {
    this.element.setAttribute('aria-label', words.keypad);
    for (const [tool, key] of this.tools) {
      key.replaceChildren(icon(TOOL_ICONS[tool]), create('span', {}, words.tools[tool]));
    }
    for (const [color, key] of this.inks) {
      key.title = words.ink(words.parts[color]);
      key.setAttribute('aria-label', key.title);
    }
  }

  show({ grid, canUndo, canRedo }: Game, hasAllMarks: boolean, words: DigitGridWords): void {
    for (const [index, key] of [...this.digits.children].entries()) {
      const count = grid.digits.split(symbolOf(index + 1)).length - 1;
      key.part.toggle('done', count >= this.quotas[index]!);
    }
    // Not `disabled`, which would drop the focus.
    this.tools.get('undo')!.setAttribute('aria-disabled', String(!canUndo));
    this.tools.get('redo')!.setAttribute('aria-disabled', String(!canRedo));
    this.tools.get('marks')!.lastChild!.textContent = hasAllMarks
      ? words.noMarks
      : words.tools.marks;
    this.showMode();
  }

  private showMode(): void {
    this.tools.get('pencil')!.setAttribute('aria-pressed', String(this.isPencil));
    for (const [color, key] of this.inks) {
      key.setAttribute('aria-pressed', String(color === this.ink));
      this.digits.part.toggle(color, color === this.ink);
    }
    this.digits.part.toggle('marking', this.isMarking);
  }
}
