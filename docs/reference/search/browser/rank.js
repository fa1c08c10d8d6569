// Orders the texts that have a query's terms. Pagefind wants every word of a query, but a question has
// words that its answer lacks. So each term is looked up alone, and the scores are put together here.

/** The manual answers questions best, and a field's comment is a line with no context. */
const WEIGHT_OF_KIND = {
  section: 1,
  module: 0.7,
  value: 0.65,
  member: 0.6,
  type: 0.5,
  field: 0.45,
};
/** Having all the terms matters more than having one of them often. */
const POWER_OF_COVERAGE = 1.5;
const POWER_OF_SCORE = 0.6;
/** What a term adds if it is in the title, the subject or the first sentence. */
const BONUS_OF_PLACE = { title: 1.5, subject: 1, opening: 0.6, elsewhere: 0 };
const OPENING_WORDS = 25;
/** What a heading adds if the query has all of its words. */
const BONUS_OF_WHOLE_HEADING = 0.4;
/** Six engines have an `undo`, and they should not crowd out all else. */
const SHARE_OF_NAMESAKE = 0.7;

const sumOf = (items, valueOf) => items.reduce((sum, item) => sum + valueOf(item), 0);

function placeOf({ titleLength, textStart, folders }, positions) {
  const isWithin = (start, end) =>
    positions.some((position) => position >= start && position < end);
  if (isWithin(0, titleLength)) return 'title';
  if (isWithin(titleLength, textStart) && folders.length > 0) return 'subject';
  return isWithin(textStart, textStart + OPENING_WORDS) ? 'opening' : 'elsewhere';
}

function shareOfHeading(entry, matches) {
  const positions = new Set(matches.flatMap((match) => match.positions));
  const inTitle = [...positions].filter((position) => position < entry.titleLength);
  return entry.kind === 'section' ? inTitle.length / entry.titleLength : 0;
}

function scoreOf(entry, terms) {
  const total = sumOf(terms, ({ importance }) => importance);
  const matches = terms.flatMap(({ importance, matches: all }) => {
    const match = all.get(entry);
    return match ? { ...match, weight: (importance * match.certainty) / total } : [];
  });
  const coverage = sumOf(matches, ({ weight }) => weight);
  const score = sumOf(matches, (match) => match.weight * match.score);
  const bonus = sumOf(
    matches,
    ({ weight, positions }) => weight * BONUS_OF_PLACE[placeOf(entry, positions)],
  );
  return (
    WEIGHT_OF_KIND[entry.kind] *
    coverage ** POWER_OF_COVERAGE *
    score ** POWER_OF_SCORE *
    (1 + bonus) *
    (1 + BONUS_OF_WHOLE_HEADING * shareOfHeading(entry, matches))
  );
}

/** A section has no namesake, and `hintAsync` is one of `hint`. */
function nameOf({ kind, url, title }) {
  return kind === 'section' ? url : title.replace('Async', '').split('.').at(-1);
}

/** The entries that have any of the terms, the best first. */
export function rank(terms) {
  const entries = new Set(terms.flatMap(({ matches }) => [...matches.keys()]));
  const hits = [...entries].map((entry) => ({ entry, score: scoreOf(entry, terms) }));
  const byScore = (a, b) => b.score - a.score;
  const shares = new Map();
  for (const hit of hits.sort(byScore)) {
    const share = shares.get(nameOf(hit.entry)) ?? 1;
    hit.score *= share;
    shares.set(nameOf(hit.entry), share * SHARE_OF_NAMESAKE);
  }
  return hits.sort(byScore).map(({ entry }) => entry);
}
