// The field of the seed, which the button for a new puzzle fills at random.

import { find } from './dom.js';

export class SeedField {
  private readonly input: HTMLInputElement;
  /** Whether the seed was typed just now, so that the button must use it. */
  private isTyped = false;

  constructor(form: HTMLFormElement) {
    this.input = form.elements.namedItem('seed') as HTMLInputElement;
    this.input.addEventListener('input', () => (this.isTyped = true));
    // After Enter, or once the visitor turns to the board, the typed seed counts as used.
    document.addEventListener('keydown', ({ key, target }) => {
      const isDone = target === this.input ? key === 'Enter' : !form.contains(target as Node);
      if (isDone) this.isTyped = false;
    });
    find('board').addEventListener('pointerdown', () => (this.isTyped = false));
  }

  renewUnlessTyped(): void {
    if (!this.isTyped) this.input.value = randomSeed();
    this.isTyped = false;
  }
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}
