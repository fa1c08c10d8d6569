// The games that elements keep in `localStorage`: an item for each, and one that lists them.
// Each function throws what the storage throws, if it is full or turned off.

const PREFIX = 'puzzle-engines:game:';
const LIST = 'puzzle-engines:games';
/** For the whole site, since a page may use a new key each day. */
const MOST_GAMES = 32;

/** What a game is kept under. */
export interface StorageAddress {
  /** The element's tag and its `storage-key`. */
  readonly owner: string;
  /** The puzzle itself, so that a link to it finds the same game as its seed does. */
  readonly puzzle: string;
  /** What the attributes asked for. It finds a game that has no seed, or whose seed has moved. */
  readonly source: string;
}

interface ListedGame {
  readonly owner: string;
  readonly puzzle: string;
  readonly sources: readonly string[];
}

/** The puzzle that was last played under these attributes. */
export function findPuzzle(owner: string, source: string): string | undefined {
  return readList().find((it) => it.owner === owner && it.sources.includes(source))?.puzzle;
}

export function readGame(address: StorageAddress): string | null {
  return localStorage.getItem(itemOf(address));
}

/** The game replaces any other from the same source, and past the limit the one played longest ago. */
export function writeGame({ owner, puzzle, source }: StorageAddress, text: string): void {
  const before = readList();
  const same = before.find((it) => it.owner === owner && it.puzzle === puzzle);
  const entry = { owner, puzzle, sources: [...new Set(same?.sources).add(source)] };
  const others = before
    .filter((it) => it !== same)
    .map((it) => (it.owner === owner ? withoutSource(it, source) : it))
    .filter(({ sources }) => sources.length > 0);
  const list = [entry, ...others].slice(0, MOST_GAMES);

  // First, so that a full storage refuses this game before any other is given up for it.
  localStorage.setItem(itemOf(entry), text);
  localStorage.setItem(LIST, JSON.stringify(list));
  const listed = new Set(list.map(itemOf));
  for (const item of Object.keys(localStorage)) {
    if (item.startsWith(PREFIX) && !listed.has(item)) localStorage.removeItem(item);
  }
}

function withoutSource(entry: ListedGame, source: string): ListedGame {
  return { ...entry, sources: entry.sources.filter((it) => it !== source) };
}

function itemOf({ owner, puzzle }: Pick<StorageAddress, 'owner' | 'puzzle'>): string {
  return `${PREFIX}${owner}:${puzzle}`;
}

/** A damaged list counts as empty, or no game could ever be kept again. */
function readList(): ListedGame[] {
  const text = localStorage.getItem(LIST);
  try {
    return (JSON.parse(text ?? '[]') as ListedGame[]).filter(({ sources }) =>
      Array.isArray(sources),
    );
  } catch {
    return [];
  }
}
