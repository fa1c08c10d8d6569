// Keeps the game of an element that has a `storage-key`. Whatever the storage does, the game goes on.

import type { Stored } from '../../index.js';
import { readText } from './attributes.js';
import type { Frame } from './frame.js';
import { findPuzzle, readGame, writeGame, type StorageAddress } from './storage.js';
import type { SharedWords } from './words.js';

export interface AutosavedGame {
  readonly save: () => Stored | null;
  /** Puts a save on the board, or throws and changes nothing. */
  readonly open: (saved: unknown) => void;
}

export class Autosave {
  /** The tag and its `storage-key`, if it has one. */
  private owner: string | undefined;
  /** Undefined while the game on the board is not being kept. */
  private address: StorageAddress | undefined;
  /** What the storage held at that address when this element last read or wrote it. */
  private text: string | null = null;

  constructor(
    private readonly host: HTMLElement,
    private readonly frame: Pick<Frame<SharedWords>, 'clock' | 'setUnsaved'>,
    private readonly game: AutosavedGame,
  ) {
    this.updateKey();
  }

  /** Reads `storage-key` again, and says whether it has changed. */
  updateKey(): boolean {
    const { host, owner: before } = this;
    const key = readText(host, 'storage-key');
    this.owner = key && `${host.localName}:${key}`;
    return this.owner !== before;
  }

  listen(signal: AbortSignal): void {
    const page = this.host.ownerDocument;
    const catchUp = this.catchUp.bind(this);
    const flush = this.flush.bind(this);
    // A page that comes back by Back has missed the `storage` events.
    page.addEventListener('visibilitychange', catchUp, { signal });
    page.defaultView?.addEventListener('storage', catchUp, { signal });
    page.addEventListener('visibilitychange', flush, { signal });
    page.defaultView?.addEventListener('pagehide', flush, { signal });
    signal.addEventListener('abort', flush, { once: true });
    catchUp();
  }

  /** Opens the game that was kept for `puzzle`, or with none for `source`. Says if there was one. */
  resume(source: string, puzzle?: string): boolean {
    const { owner } = this;
    if (owner === undefined) return false;
    this.flush();
    const isOpen = attempt(() => {
      const found = puzzle ?? findPuzzle(owner, source);
      return found !== undefined && this.open({ owner, puzzle: found, source });
    });
    return isOpen ?? false;
  }

  /** Says where the next game will be kept. It must be called while the last one is on the board. */
  moveTo(source: string, puzzle = source): void {
    this.flush();
    const { owner } = this;
    const address = owner === undefined ? undefined : { owner, puzzle, source };
    this.address = address;
    if (!address) this.frame.setUnsaved(false);
    this.text = (address && attempt(() => readGame(address))) ?? null;
  }

  write(): void {
    const { address } = this;
    const saved = address && this.game.save();
    if (!saved) return;
    const text = JSON.stringify(saved);
    const isWritten = attempt(() => {
      if (text !== readGame(address)) writeGame(address, text);
      return true;
    });
    if (isWritten) this.text = text;
    this.frame.setUnsaved(!isWritten);
  }

  /** Writes the time since the last move, unless another tab has played on since. */
  private flush(): void {
    if (this.frame.clock.elapsedMs > 0 && !this.isChangedElsewhere()) this.write();
  }

  private catchUp(): void {
    if (this.isChangedElsewhere()) attempt(() => this.open(this.address!));
  }

  private isChangedElsewhere(): boolean {
    const { address } = this;
    return address !== undefined && attempt(() => readGame(address)) !== this.text;
  }

  private open(address: StorageAddress): boolean {
    const text = readGame(address);
    if (text === null) return false;
    this.game.open(JSON.parse(text));
    this.address = address;
    this.text = text;
    return true;
  }
}

/** Undefined if the storage is full or turned off, or holds something that can't be opened. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The same text for the same options, in whatever order they are listed. */
export function sourceOf(options: object): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return JSON.stringify(Object.fromEntries(given.sort(([a], [b]) => (a < b ? -1 : 1))));
}
