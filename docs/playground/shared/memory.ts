// The game in progress at each entry of the tab's history, for a reload or for Back.
//
// An entry's own state is only a key to the tab's storage: browsers allow `replaceState` fewer calls
// a second than a quick player makes moves.

export function newEntry(): string {
  return `game-${Math.random().toString(36).slice(2)}`;
}

export function remember(game: unknown): void {
  try {
    sessionStorage.setItem(String(history.state), JSON.stringify(game));
  } catch {
    // The storage is full or turned off. The game goes on, and a reload starts it again.
  }
}

/** What `remember` last got at the present entry, or null. */
export function recall(): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(String(history.state)) ?? 'null');
  } catch {
    return null;
  }
}
