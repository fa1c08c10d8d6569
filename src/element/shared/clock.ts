// A stopwatch that adds up slices of real time. Its timer only says when to redraw, so a late or
// throttled timer loses nothing.

export class Clock {
  private earlierSlicesMs = 0;
  private sliceStart: number | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly show: (seconds: number) => void) {}

  get elapsedMs(): number {
    const slice = this.sliceStart === null ? 0 : performance.now() - this.sliceStart;
    return this.earlierSlicesMs + slice;
  }

  /** Starts or pauses. Asking for the present state changes nothing. */
  setRunning(isRunning: boolean): void {
    if (isRunning === (this.sliceStart !== null)) return;
    this.earlierSlicesMs = this.elapsedMs;
    this.sliceStart = isRunning ? performance.now() : null;
    this.redraw();
  }

  /** Pauses, at the given time. */
  reset(elapsedMs = 0): void {
    this.earlierSlicesMs = elapsedMs;
    this.sliceStart = null;
    this.redraw();
  }

  private redraw(): void {
    clearTimeout(this.timer);
    const { elapsedMs } = this;
    this.show(Math.floor(elapsedMs / 1000));
    if (this.sliceStart === null) return;
    const untilNextSecond = Math.ceil(1000 - (elapsedMs % 1000));
    this.timer = setTimeout(() => {
      this.redraw();
    }, untilNextSecond);
  }
}

/** Minutes and seconds, as in 12:05. */
export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
