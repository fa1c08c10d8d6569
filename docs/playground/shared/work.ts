// Long work: one job at a time, with its progress on show and a button that cancels it.

import type { AsyncOptions } from 'puzzle-engines';
import { button, counted, create, find } from './dom.js';
import { messageOf } from './messages.js';

/** Quicker work would only make the bar flash. */
const SHOW_AFTER_MS = 150;

export interface Job extends AsyncOptions {
  readonly signal: AbortSignal;
}

export class Work {
  private running: AbortController | undefined;

  cancel(): void {
    this.running?.abort();
  }

  /**
   * Runs `work` in place of any job in progress, and says whether it came to its end. The message of
   * what it throws goes into `alert`.
   */
  async run(
    label: string,
    alert: HTMLElement,
    work: (job: Job) => Promise<void> | void,
  ): Promise<boolean> {
    this.cancel();
    const { signal } = (this.running = new AbortController());
    const figures = create('span');
    const bar = create(
      'div',
      { className: 'card work' },
      create('strong', { role: 'status' }, label),
      // With no value, since a search can't tell how near it is to its end.
      create('progress', { ariaLabel: label }),
      figures,
      button('Cancel', this.cancel.bind(this)),
    );
    const origin = document.activeElement;
    const timer = setTimeout(() => {
      find('main').append(bar);
    }, SHOW_AFTER_MS);

    alert.textContent = '';
    try {
      await work({
        signal,
        onProgress: ({ steps, elapsedMs }) => {
          figures.textContent = `${counted(steps, 'step')}, ${(elapsedMs / 1000).toFixed(1)} s`;
        },
      });
      return true;
    } catch (error) {
      if (!signal.aborted) alert.textContent = messageOf(error);
      return false;
    } finally {
      clearTimeout(timer);
      if (bar.contains(document.activeElement) && origin instanceof HTMLElement) origin.focus();
      bar.remove();
    }
  }
}
