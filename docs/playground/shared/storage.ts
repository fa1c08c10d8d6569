// What the tab keeps over a reload, as JSON.

/** A copy in memory lets Back work even when the storage is full or turned off. */
const written = new Map<string, unknown>();

export function store(key: string, value: unknown): void {
  written.set(key, value);
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The value lasts until a reload.
  }
}

/** What `store` last got for this key, or null. */
export function retrieve(key: string): unknown {
  if (written.has(key)) return written.get(key);
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
