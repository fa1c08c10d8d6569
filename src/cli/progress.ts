// A count of the puzzles done, kept on one line of a terminal. Files and pipes get none of it.

import type { Terminal } from './command.js';

const PERIOD_MS = 200;
const ERASE_LINE = '\r\x1b[K';

export class ProgressLine {
  private readonly terminal: Terminal;
  private readonly total: number | undefined;
  private readonly startedAt = performance.now();
  private shownAt = this.startedAt;
  private isShown = false;
  private count = 0;

  constructor(terminal: Terminal, total?: number) {
    this.terminal = terminal;
    this.total = total;
  }

  add(puzzles: number): void {
    this.count += puzzles;
    const now = performance.now();
    // With a total, the line is always there: the next puzzle may take long to make.
    const isDue = now - this.shownAt >= PERIOD_MS || (this.total !== undefined && !this.isShown);
    if (!this.terminal.stderr.isTTY || !isDue) return;
    this.terminal.stderr.write(ERASE_LINE + this.summary(now));
    this.shownAt = now;
    this.isShown = true;
  }

  /** Answers that go to the same terminal must not land on this line. */
  makeWayForOutput(): void {
    if ('isTTY' in this.terminal.stdout) this.clear();
  }

  clear(): void {
    if (this.isShown) this.terminal.stderr.write(ERASE_LINE);
    this.isShown = false;
  }

  private summary(now: number): string {
    const done = this.count.toLocaleString('en');
    if (this.total !== undefined) return `${done} of ${this.total.toLocaleString('en')} puzzles`;
    const rate = Math.round((1000 * this.count) / (now - this.startedAt));
    return `${done} puzzles, ${rate.toLocaleString('en')} a second`;
  }
}
