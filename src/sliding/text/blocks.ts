// Where one board of a text ends and the next begins: at a gap, or where the tiles come round again.

import type { Token } from '../../core/text/token.js';
import { Block } from './one-board.js';
import type { Row } from './rows.js';
import { isFullSet, numberOf, tilesOf } from './tokens.js';

/** A block that knows whether a row can go on with it. */
class OpenBlock extends Block {
  private readonly tiles: Token[] = [];
  private readonly numbers = new Set<number>();
  private height = 0;
  private width = 0;
  /** Some people leave an empty line after every row. */
  private isSpaced = false;

  override add(row: Row): void {
    super.add(row);
    const [first] = this.rows as [Row];
    if (row === first && maySaySize(row)) return;
    // `12` above `30` was a row after all.
    if (this.height === 0 && row !== first && isLike(first, row)) this.count(first);
    this.count(row);
  }

  private count(row: Row): void {
    const tiles = tilesOf(row.tokens);
    this.isSpaced ||= this.height > 0 && row.isAfterGap;
    this.height++;
    this.width = tiles.length;
    for (const tile of tiles) {
      this.tiles.push(tile);
      this.numbers.add(numberOf(tile));
    }
  }

  endsBefore(row: Row): boolean {
    if (row.isAfterGap && this.height > 1 && !this.isSpaced) return true;
    const tiles = tilesOf(row.tokens);
    // A repeated tile or two is a typing error.
    const repeated = tiles.filter((tile) => this.numbers.has(numberOf(tile))).length;
    if (2 * repeated > Math.min(tiles.length, this.tiles.length)) return true;
    return tiles.length !== this.width && isFullSet(this.tiles);
  }
}

function isLike({ tokens: a }: Row, { tokens: b }: Row): boolean {
  return a.length === 1 && b.length === 1 && a[0].text.length === b[0].text.length;
}

function maySaySize({ tokens }: Row): boolean {
  const text = tokens.map((token) => token.text).join(' ');
  return /^(\d{1,2}|100|\d+x\d+|(\d+) (x )?\2)$/i.test(text);
}

/** Lazily. A fault makes a block that is no board, and never hides one. */
export function* splitBlocks(rows: Iterable<Row>): Generator<Block, void> {
  let block = new OpenBlock();
  for (const row of rows) {
    if (block.endsBefore(row)) {
      yield block;
      block = new OpenBlock();
    }
    block.add(row);
  }
  if (block.rows.length > 0) yield block;
}
