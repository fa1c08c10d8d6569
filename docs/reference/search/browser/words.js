// The words of a question. The index and the queries are read alike.

const setOf = (list) => new Set(list.trim().split(/\s+/));

/** English words that shape a question, and say nothing of what it is about. */
const STOP_WORDS = setOf(`
  a about am an and any anything are as at be been by can could did do does doing for from get
  gets getting had has have how i if in into is it its just let me my need of on onto or other our
  please possible should so some something such than that the their them then there these they
  this those to us use using want was way we were what when where whether which who why will with
  would you your
`);

/** Everyday words, for which the answer is likely to have another. They count for less. */
const VAGUE_WORDS = setOf(`
  add after all also always api before between build but change create different each every
  feature find function give go good instead keep know library like look make many mean method more
  much new now one only out over put puzzle puzzles run see set show still support supported
  supports take tell turn two up while without work
`);

export const isVague = (word) => VAGUE_WORDS.has(word);

export function wordsOf(text) {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}|['’](?:s|m|re|ve|ll|d)\b|['’](?=t\b)/gu, '');
  return plain.replace(/(?<=\d) ?x ?(?=\d)/g, '×').match(/[\p{L}\d×]+/gu) ?? [];
}

export function keywordsOf(query) {
  return [...new Set(wordsOf(query))].filter((word) => !STOP_WORDS.has(word));
}

/** Whether a letter that is added, dropped, changed or swapped with the next makes one the other. */
export function areOneSlipApart(a, b) {
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  const endAlike = (inA, inB) => a.slice(i + inA) === b.slice(i + inB);
  const isSwap = a[i] === b[i + 1] && a[i + 1] === b[i] && endAlike(2, 2);
  return isSwap || endAlike(1, 0) || endAlike(0, 1) || endAlike(1, 1);
}
