// Clicks, right clicks and long presses, each turned into exactly one action.
//
// Systems disagree about a long press. Android sends `contextmenu` while the finger is down, before
// or after our timer; Windows sends it on release; iOS sends none, and may send a `click`. So a
// press is remembered until the next one, and only the first of these signs counts.

import type { Point } from '../../index.js';
import type { Grid } from './grid.js';

const LONG_PRESS_MS = 400;
/** How far a finger may wander, in pixels, before it is taken to be scrolling. */
const SLOP = 10;

export interface PointerActions {
  readonly activate: (cell: Point) => void;
  readonly flag: (cell: Point) => void;
}

interface Press {
  readonly cell: Point;
  readonly origin: PointerEvent;
  readonly timer: ReturnType<typeof setTimeout>;
  state: 'pending' | 'flagged' | 'cancelled';
}

export function listenToPointer(grid: Grid, actions: PointerActions, signal: AbortSignal): void {
  let press: Press | undefined;

  const settle = (state: 'flagged' | 'cancelled'): void => {
    if (press?.state !== 'pending') return;
    clearTimeout(press.timer);
    press.state = state;
    if (state === 'flagged') actions.flag(press.cell);
  };
  const cancel = (): void => {
    settle('cancelled');
  };
  const forget = (): void => {
    cancel();
    press = undefined;
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => {
    grid.element.addEventListener(type, listener, { signal });
  };

  on('pointerdown', (event) => {
    // A second finger is a pinch.
    if (!event.isPrimary && press?.state === 'pending') {
      cancel();
      return;
    }
    forget();
    const cell = grid.cellOf(event);
    // A slow click of a mouse is still a click, and a pen's side button is a right click.
    if (!cell || event.pointerType === 'mouse' || event.button !== 0) return;
    const timer = setTimeout(settle, LONG_PRESS_MS, 'flagged');
    press = { cell, origin: event, timer, state: 'pending' };
  });
  on('pointermove', ({ clientX, clientY }) => {
    if (!press) return;
    const { origin } = press;
    if (Math.hypot(clientX - origin.clientX, clientY - origin.clientY) > SLOP) cancel();
  });
  on('pointerup', cancel);
  on('pointercancel', cancel);
  on('keydown', forget);
  on('contextmenu', (event) => {
    event.preventDefault();
    const cell = grid.cellOf(event);
    if (press) settle('flagged');
    else if (cell) actions.flag(cell);
  });
  on('click', (event) => {
    const endsLongPress = press?.state === 'flagged' && event.detail > 0;
    const cell = grid.cellOf(event);
    // On a Mac, a click with Ctrl has already come as a right click.
    if (cell && !endsLongPress && !event.ctrlKey) actions.activate(cell);
  });

  // Scroll events neither bubble nor leave a shadow root.
  for (const root of [grid.element.getRootNode(), document]) {
    root.addEventListener('scroll', cancel, { capture: true, passive: true, signal });
  }
  signal.addEventListener('abort', forget, { once: true });
}
