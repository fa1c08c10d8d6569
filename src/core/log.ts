// A game's moves as a linked list. The next game shares all the earlier links, so adding a move costs
// the same however long the log is.

/** Null when it is empty. */
export type Log<Item> = {
  readonly last: Item;
  readonly earlier: Log<Item>;
  readonly length: number;
} | null;

export function append<Item>(earlier: Log<Item>, last: Item): Log<Item> {
  return { last, earlier, length: (earlier?.length ?? 0) + 1 };
}

/** From the first item to the last. */
export function itemsOf<Item>(log: Log<Item>): Item[] {
  const items: Item[] = [];
  for (let link = log; link; link = link.earlier) items.push(link.last);
  return items.reverse();
}

/**
 * Gives a value a frozen list that is built when it is first read. The getter is the value's own and
 * enumerable, so that a deep comparison and a spread both see the list.
 */
export function defineLazyList(value: object, name: string, build: () => unknown[]): void {
  let list: readonly unknown[] | undefined;
  const get = (): readonly unknown[] => (list ??= Object.freeze(build()));
  Object.defineProperty(value, name, { enumerable: true, get });
}
