// Clicks, right clicks and long presses, each turned into exactly one action.
//
// Systems disagree about a long press. Android sends `contextmenu` while the finger is down, before
// or after our timer; Windows sends it on release; iOS sends none, and may send a `click`. So a
// press is remembered until the next one, and only the first of these signs counts. They also
// disagree about how far a finger may wander in a tap, so a long press never opens a cell, even
// when it wandered too far to flag one.

import type { Point } from '../../index.js';
import type { CellGrid } from '../shared/cell-grid.js';

const LONG_PRESS_MS = 400;
/** How far a finger may wander, in pixels, before it is taken to be scrolling. */
const SLOP = 15;

export interface PointerActions {
  readonly activate: (cell: Point) => void;
  readonly flag: (cell: Point) => void;
}

interface Press {
  readonly cell: Point;
  readonly origin: PointerEvent;
  readonly timer: ReturnType<typeof setTimeout>;
  /** False once the finger has flagged, wandered or lifted. */
  canFlag: boolean;
  isLong: boolean;
}

export function listenToPointer(
  grid: CellGrid,
  actions: PointerActions,
  signal: AbortSignal,
): void {
  let press: Press | undefined;

  const cancel = (): void => {
    if (press) press.canFlag = false;
  };
  const hold = (): void => {
    if (!press) return;
    const { cell, canFlag } = press;
    press.isLong = true;
    press.canFlag = false;
    if (canFlag) actions.flag(cell);
  };
  const lift = (): void => {
    clearTimeout(press?.timer);
    cancel();
  };
  const forget = (): void => {
    lift();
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
    if (!event.isPrimary && press?.canFlag) {
      cancel();
      return;
    }
    forget();
    const cell = grid.cellOf(event);
    // A slow click of a mouse is still a click, and a pen's side button is a right click.
    if (!cell || event.pointerType === 'mouse' || event.button !== 0) return;
    const timer = setTimeout(hold, LONG_PRESS_MS);
    press = { cell, origin: event, timer, canFlag: true, isLong: false };
  });
  on('pointermove', ({ clientX, clientY }) => {
    if (!press) return;
    const { origin } = press;
    if (Math.hypot(clientX - origin.clientX, clientY - origin.clientY) > SLOP) cancel();
  });
  on('pointerup', lift);
  on('pointercancel', lift);
  on('keydown', forget);
  on('contextmenu', (event) => {
    event.preventDefault();
    const cell = grid.cellOf(event);
    if (press) hold();
    else if (cell) actions.flag(cell);
  });
  on('click', (event) => {
    const endsLongPress = press?.isLong && event.detail > 0;
    const cell = grid.cellOf(event);
    // On a Mac, a click with Ctrl has already come as a right click.
    if (cell && !endsLongPress && !event.ctrlKey) actions.activate(cell);
  });

  // Scroll events neither bubble nor leave a shadow root.
  for (const root of [grid.element.getRootNode(), grid.element.ownerDocument]) {
    root.addEventListener('scroll', cancel, { capture: true, passive: true, signal });
  }
  signal.addEventListener('abort', forget, { once: true });
}
