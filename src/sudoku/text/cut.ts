// Cells into rows, rows into bands.

export function cut<Item>(items: readonly Item[], length: number): Item[][] {
  return Array.from({ length: items.length / length }, (_, i) =>
    items.slice(i * length, (i + 1) * length),
  );
}
