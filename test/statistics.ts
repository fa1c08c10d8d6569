/**
 * Pearson's chi-squared for outcomes that should be equally likely, as standard deviations from its
 * mean (Wilson and Hilferty's approximation). A fair sample stays within ±3.3 999 times in 1,000.
 */
export function unevenness(counts) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const freedom = counts.length - 1;
  const variance = 2 / (9 * freedom);
  return (Math.cbrt(chiSquared / freedom) - 1 + variance) / Math.sqrt(variance);
}
