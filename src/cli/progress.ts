// A count of the puzzles done, kept on one line of a terminal. Files and pipes get none of it.

import type { Terminal } from './command.js';

const PERIOD_MS = 200;
const ERASE_LINE = '\r\x1b[K';

export class ProgressLine {
  private readonly terminal: Terminal;
  private readonly startedAt = performance.now();
  private shownAt = this.startedAt;
  private isShown = false;
  private count = 0;

  constructor(terminal: Terminal) {
    this.terminal = terminal;
  }

  add(puzzles: number): void {
    this.count += puzzles;
    const now = performance.now();
    if (!this.terminal.stderr.isTTY || now - this.shownAt < PERIOD_MS) return;
    const rate = Math.round((1000 * this.count) / (now - this.startedAt));
    const [done, speed] = [this.count, rate].map((number) => number.toLocaleString('en'));
    this.terminal.stderr.write(`${ERASE_LINE}${done!} puzzles, ${speed!} a second`);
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
}
