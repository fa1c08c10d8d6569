// The entries of the tab's history, and the game that each one leads back to.
//
// An entry's own state is only the key under which its game is stored. So entries that differ in
// something else, such as the language, can share one game.

import type { Stored } from 'puzzle-engines';
import { isAt } from './address.js';
import { retrieve, store } from './storage.js';

export interface PageGame {
  /** Null while the visitor has not played. */
  save(): Stored | null;
  /** Puts a save on the board, or with null starts the puzzle that is on show. */
  open(saved: Stored | null): void;
}

/** A link, a reload or Back; a field; the button for a new puzzle; or the page's call of `go`. */
export type Cause = 'address' | 'field' | 'new' | 'page';

export interface Arrival {
  readonly address: string;
  readonly cause: Cause;
  /** The same text whenever it is the same puzzle. */
  readonly puzzleId: string;
  /** A game to open in place of the one that the puzzle may have here. */
  readonly saved?: Stored | undefined;
}

export class TabHistory {
  /** The key of the game on the board. Just after Back, that is not the present entry's. */
  private key: string | undefined;
  private puzzleId = '';
  /** By puzzle, the key of the game that was last played on it. */
  private readonly keys = new Map<string, string>();
  /**
   * What kind of entry the present one is. An `unplayed` one has a puzzle that a field gave and that
   * nobody has played, and a `copy` came from `setGameAside`. The next entry replaces either of
   * these, so that the visitor's game stays one Back away.
   */
  private entry: 'lasting' | 'unplayed' | 'copy' = 'lasting';

  constructor(private readonly game: PageGame) {}

  /** Stores the game on the board. */
  save(): void {
    if (this.key) store(this.key, this.game.save());
  }

  /** Records the address in the history, calls `show`, and then opens the puzzle's game. */
  arrive({ address, cause, puzzleId, saved }: Arrival, show: () => void): void {
    this.save();
    const before = this.key;
    const isGameBehind = this.entry !== 'lasting' || this.isPlayed;
    const known = (cause === 'address' ? keyOfEntry() : undefined) ?? this.keys.get(puzzleId);
    const key = saved || !known ? newKey() : known;
    if (saved) store(key, saved);

    const isSame = key === before && isAt(address);
    // An entry with no key has never shown a puzzle.
    if (cause === 'address' || isSame || this.entry !== 'lasting' || !keyOfEntry()) {
      history.replaceState(key, '', address);
    } else history.pushState(key, '', address);

    // An element announces a new game when its attributes change, which is not the visitor's doing.
    this.key = undefined;
    show();
    if (key !== before) this.open(key);
    this.key = key;
    this.puzzleId = puzzleId;
    this.keys.set(puzzleId, key);
    this.entry = cause === 'field' && isGameBehind && !this.isPlayed ? 'unplayed' : 'lasting';
  }

  /** After Back or Forward to an entry with the address that is on show. */
  followEntry(): void {
    const arrival = { address: location.href, cause: 'address', puzzleId: this.puzzleId } as const;
    this.arrive(arrival, () => undefined);
  }

  amend(address: string): void {
    // Browsers allow only so many calls a second.
    if (!isAt(address)) history.replaceState(history.state, '', address);
  }

  noteChange(): void {
    if (!this.key) return;
    this.save();
    this.keys.set(this.puzzleId, this.key);
    this.entry = 'lasting';
  }

  /** The board already has the new game, so the old one stays as it was last stored. */
  noteNewGame(): void {
    if (this.isPlayed && this.entry !== 'copy') this.pushGame();
    this.noteChange();
  }

  noteReplacement(address: string): void {
    if (!isAt(address)) history.pushState(this.key, '', address);
    this.noteChange();
  }

  setGameAside(): void {
    if (this.entry === 'copy') return;
    this.save();
    this.pushGame();
    this.entry = 'copy';
  }

  returnToGame(): void {
    if (this.entry !== 'copy') return;
    // At once, since a double click must not go back twice.
    this.entry = 'lasting';
    history.back();
  }

  private get isPlayed(): boolean {
    return this.key !== undefined && retrieve(this.key) !== null;
  }

  /** Gives the game on the board an entry and a key of its own. */
  private pushGame(): void {
    this.key = newKey();
    history.pushState(this.key, '');
    this.save();
  }

  private open(key: string): void {
    try {
      this.game.open(retrieve(key) as Stored | null);
    } catch {
      // Another release of the page stored it, and its address must still open.
      this.game.open(null);
    }
  }
}

function keyOfEntry(): string | undefined {
  return typeof history.state === 'string' ? history.state : undefined;
}

function newKey(): string {
  return `game-${Math.random().toString(36).slice(2)}`;
}
