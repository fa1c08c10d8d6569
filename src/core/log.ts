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
