// Long work: one job at a time, with its progress on show and a button that cancels it.

import type { AsyncOptions } from 'puzzle-engines';
import { button, counted, create, find } from './dom.js';

/** Quicker work would only make the bar flash. */
const SHOW_AFTER_MS = 150;

export interface Job extends AsyncOptions {
  readonly signal: AbortSignal;
}

let running: AbortController | undefined;

export function cancelWork(): void {
  running?.abort();
}

/**
 * Runs `work` in place of any job in progress, and says whether it came to its end. The message of
 * what it throws goes into `alert`.
 */
export async function runWork(
  label: string,
  alert: HTMLElement,
  work: (job: Job) => Promise<void> | void,
): Promise<boolean> {
  cancelWork();
  const { signal } = (running = new AbortController());
  const figures = create('span');
  const bar = create(
    'div',
    { className: 'card work' },
    create('strong', { role: 'status' }, label),
    // With no value, since a search can't tell how near it is to its end.
    create('progress', { ariaLabel: label }),
    figures,
    button('Cancel', cancelWork),
  );
  const origin = document.activeElement;
  const timer = setTimeout(() => {
    find('main').append(bar);
  }, SHOW_AFTER_MS);

  // All of them, or an old complaint would seem to be about the new puzzle.
  for (const old of document.querySelectorAll('.error')) old.textContent = '';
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

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1);
}
