// Answers a query: first with the places that define it as a name, then with the texts that have its words.

import { nameFinder } from './names.js';
import { excerptOf } from './excerpt.js';
import { rank } from './rank.js';
import { termFinder } from './terms.js';

const MOST_HITS = 15;
/** A long section is often the answer, and rank.js weighs the titles itself. */
const RANKING = { pageLength: 0.2, metaWeights: { title: 0 } };

/** Gives a function from a query to its hits, each an `entry` of the catalogue with an `excerpt`. */
export async function createSearch(pagefind, { entries, words }) {
  await pagefind.options({ ranking: RANKING });
  // Listing all of Pagefind's texts in order tells which entry each is, with no text fetched.
  const { results } = await pagefind.search(null, { sort: { entry: 'asc' } });
  const indexed = entries.filter(({ textStart }) => textStart !== undefined);
  const entryOf = new Map(results.map(({ id }, i) => [id, indexed[i]]));
  const resultOf = new Map(results.map((result, i) => [indexed[i], result]));
  const findTerms = termFinder(pagefind, entryOf, words);
  const findName = nameFinder(entries);

  async function excerptOfText(entry, terms) {
    const { content } = await resultOf.get(entry).data();
    const termPositions = terms.map(({ matches }) =>
      (matches.get(entry)?.positions ?? []).map((position) => position - entry.textStart),
    );
    const text = content.split(/\s+/).slice(entry.textStart);
    // An example is shown only if the terms are nowhere else.
    const positions = termPositions.flat().filter((position) => position >= 0);
    const needsExample =
      entry.proseLength === 0 ||
      (positions.length > 0 && Math.min(...positions) >= entry.proseLength);
    return excerptOf(needsExample ? text : text.slice(0, entry.proseLength), termPositions);
  }

  function excerptOfUse({ name, excerpt }) {
    return excerpt
      .split(' ')
      .map((text) => ({ text, isMatch: text.split(/[^\w-]/).includes(name) }));
  }

  return async (query) => {
    const terms = await findTerms(query);
    const texts = rank(terms);
    const uses = findName(query, texts);
    const hits = new Map();
    for (const use of uses) {
      if (!hits.has(use.entry.url)) hits.set(use.entry.url, [use.entry, excerptOfUse(use)]);
    }
    for (const entry of texts) {
      if (hits.size >= MOST_HITS) break;
      if (!hits.has(entry.url)) hits.set(entry.url, [entry, excerptOfText(entry, terms)]);
    }
    return Promise.all(
      [...hits.values()].map(async ([entry, excerpt]) => ({ entry, excerpt: await excerpt })),
    );
  };
}
