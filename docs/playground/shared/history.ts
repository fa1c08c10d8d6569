// Undo. It reaches back past a new puzzle, so that no option or paste costs a game in progress.

import { codeCard } from './code.js';
import type { Options } from './options.js';

interface Entry<Grid> {
  readonly grid: Grid;
  /** The code and the query of the URL that made the puzzle. */
  readonly code: readonly string[];
  readonly query: string;
}

export class History<Grid extends { equals(other: unknown): boolean }> {
  private readonly entries: Entry<Grid>[] = [];
  private readonly showCode = codeCard();

  /** `placeholder` stands in until the first puzzle comes. */
  constructor(
    private readonly placeholder: Grid,
    private readonly options: Options,
  ) {}

  get grid(): Grid {
    return this.entries.at(-1)?.grid ?? this.placeholder;
  }

  /** Records a move in the present puzzle. */
  play(grid: Grid): void {
    if (!grid.equals(this.grid))
      this.entries.push({ code: [], query: location.search, ...this.entries.at(-1), grid });
  }

  /** Records another puzzle, which the URL must already describe. */
  begin(grid: Grid, ...code: string[]): void {
    this.entries.push({ grid, code, query: location.search });
    this.showCode(...code);
  }

  undo(): void {
    if (this.entries.length < 2) return;
    const undone = this.entries.pop()!;
    const { code, query } = this.entries.at(-1)!;
    if (code === undone.code) return;
    this.showCode(...code);
    history.replaceState(null, '', query);
    this.options.readUrl();
  }
}
