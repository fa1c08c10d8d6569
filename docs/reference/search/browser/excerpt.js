// An excerpt is a list of words, each as `{ text, isMatch }`.

const EXCERPT_WORDS = 28;
const WORDS_BEFORE_MATCH = 5;
const ELLIPSIS = { text: '…', isMatch: false };

/** The first stretch of a text that has the most terms. `termPositions` has a list for each term. */
export function excerptOf(words, termPositions) {
  const matched = termPositions
    .flat()
    .filter((at) => at >= 0 && at < words.length)
    .sort((a, b) => a - b);
  const termsFrom = (start) =>
    termPositions.filter((positions) =>
      positions.some((at) => at >= start && at < Math.min(start + EXCERPT_WORDS, words.length)),
    ).length;
  const start = matched
    .map((position) => Math.max(0, position - WORDS_BEFORE_MATCH))
    .reduce((best, next) => (termsFrom(next) > termsFrom(best) ? next : best), 0);
  const end = start + EXCERPT_WORDS;
  const shown = words
    .slice(start, end)
    .map((text, i) => ({ text, isMatch: matched.includes(start + i) }));
  return [...(start > 0 ? [ELLIPSIS] : []), ...shown, ...(end < words.length ? [ELLIPSIS] : [])];
}
