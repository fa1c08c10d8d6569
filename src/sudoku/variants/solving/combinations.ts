// The sets of different digits that add up to a total.

/** No sum up to 16×16 has more. Past this, a sum is handled by its bounds alone. */
const MOST_COMBINATIONS = 600;

const known = new Map<number, readonly number[] | undefined>();

/** Each set of `count` digits up to `size` with that total, as a mask. Undefined if too many. */
export function combinationsOf(
  size: number,
  count: number,
  total: number,
): readonly number[] | undefined {
  if (count > size || total < 0 || total > size * count) return [];
  const key = (total * 32 + count) * 32 + size;
  if (!known.has(key)) {
    const found: number[] = [];
    collect(found, 0, 1, size, count, total);
    known.set(key, found.length > MOST_COMBINATIONS ? undefined : found);
  }
  return known.get(key);
}

/** Adds to `chosen`, in every way, `count` digits from `least` to `most` that add up to `total`. */
function collect(
  found: number[],
  chosen: number,
  least: number,
  most: number,
  count: number,
  total: number,
): void {
  const spread = (count * (count - 1)) / 2;
  if (total < count * least + spread || total > count * most - spread) return;
  if (count === 0) {
    found.push(chosen);
    return;
  }
  for (let digit = least; digit <= most && found.length <= MOST_COMBINATIONS; digit++) {
    collect(found, chosen | (1 << (digit - 1)), digit + 1, most, count - 1, total - digit);
  }
}
