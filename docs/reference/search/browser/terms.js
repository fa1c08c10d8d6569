// Looks up each word of a query in Pagefind. A term is `{ matches, importance, namesPuzzle }`.
// `matches` maps an entry to its `score`, the `positions` of the word in its text, and the match's `certainty`.

import { areOneSlipApart, isVague, keywordsOf } from './words.js';

const IMPORTANCE_OF_VAGUE_WORD = 0.2;
/** An answer about another puzzle is no answer. */
const IMPORTANCE_OF_PUZZLE = 1.5;
const CERTAINTY_OF_LONGER_WORD = 0.5;
/** A shorter word starts too many others, and is one slip away from too many. */
const SHORTEST_STEM = 4;

function merged(first, second) {
  const matches = new Map(first);
  for (const [entry, match] of second) {
    const other = matches.get(entry) ?? match;
    matches.set(entry, {
      score: Math.max(match.score, other.score),
      certainty: Math.max(match.certainty, other.certainty),
      positions: [...new Set([...match.positions, ...other.positions])],
    });
  }
  return matches;
}

/** A word names a puzzle if an import path has it in its title or its subject. */
function termOf(word, matches) {
  if (isVague(word)) return { matches, importance: IMPORTANCE_OF_VAGUE_WORD, namesPuzzle: false };
  const namesPuzzle = [...matches].some(
    ([{ kind, textStart }, { positions, certainty }]) =>
      kind === 'module' && certainty === 1 && Math.min(...positions) < textStart,
  );
  return { matches, importance: namesPuzzle ? IMPORTANCE_OF_PUZZLE : 1, namesPuzzle };
}

/** `entryOf` maps Pagefind's ids to entries, and `siteWords` lists every word of the site. */
export function termFinder(pagefind, entryOf, siteWords) {
  const knownWords = new Set(siteWords);
  const isKnown = (word) => knownWords.has(word);

  /** In quotes, Pagefind finds the forms of a word alone, but gives them no score. */
  async function idsWithFormOf(word) {
    const { results } = await pagefind.search(`"${word}"`);
    return new Set(results.map(({ id }) => id));
  }

  /** Without quotes it finds longer words too, and shorter ones if it must: "can" for "candle". */
  async function lookUp(word) {
    const [{ results }, exact] = await Promise.all([pagefind.search(word), idsWithFormOf(word)]);
    const mayBeStem = word.length >= SHORTEST_STEM || exact.size === 0;
    const takesLonger = mayBeStem && siteWords.some((known) => known.startsWith(word));
    const isCertain = (id) => exact.has(id) || exact.size === 0;
    return new Map(
      results
        .filter(({ id }) => exact.has(id) || takesLonger)
        .map(({ id, score, words }) => [
          entryOf.get(id),
          { score, positions: words, certainty: isCertain(id) ? 1 : CERTAINTY_OF_LONGER_WORD },
        ]),
    );
  }

  /** Pagefind takes "solving" for "solve", but not "solver". */
  function verbOf(word) {
    const stem = /^(.{4,})ers?$/.exec(word)?.[1];
    return stem && [`${stem}e`, stem].find(isKnown);
  }

  /** What a word that the site lacks may stand for: "minesweper" is misspelt, and "tilemap" is two. */
  function wordsMeantBy(word) {
    if (word.length <= SHORTEST_STEM) return [];
    const spelt = siteWords.find((known) => known[0] === word[0] && areOneSlipApart(word, known));
    const cuts = [...word].map((_, i) => [word.slice(0, i), word.slice(i)]);
    const halves = cuts.find((parts) => parts.every((part) => part.length > 2 && isKnown(part)));
    return spelt ? [spelt] : (halves ?? []);
  }

  async function termsOf(word) {
    const verb = verbOf(word);
    const matches = merged(await lookUp(word), verb ? await lookUp(verb) : []);
    if (matches.size > 0) return termOf(word, matches);
    return Promise.all(wordsMeantBy(word).map(async (meant) => termOf(meant, await lookUp(meant))));
  }

  /** Two words that the site joins, as in "no-guess" and `cellSize`, are a term of their own. */
  async function joinedTermOf(first, second) {
    const joined = first + second;
    return (await idsWithFormOf(joined)).size > 0 ? termOf(joined, await lookUp(joined)) : [];
  }

  return async (query) => {
    const words = keywordsOf(query);
    const terms = await Promise.all(words.map(termsOf));
    // "Sudoku grid" is seldom meant as the tag.
    const joined = words
      .slice(1)
      .map((word, i) => (terms[i].namesPuzzle ? [] : joinedTermOf(words[i], word)));
    return [...terms, ...(await Promise.all(joined))].flat();
  };
}
