// Orders the texts that have a query's terms. Pagefind wants every word of a query, but a question has
// words that its answer lacks. So each term is looked up alone, and the scores are put together here.

/** A section of the manual answers best. A page's opening mostly points on, and a field has no context. */
const WEIGHT_OF_KIND = {
  section: 1,
  opening: 0.85,
  module: 0.7,
  value: 0.65,
  member: 0.6,
  type: 0.5,
  field: 0.45,
};
/** Having all the terms matters more than having one of them often. */
const POWER_OF_COVERAGE = 1.5;
const POWER_OF_SCORE = 0.6;
/** What a term adds for where it stands. The subject of an extension or of a common page is shared. */
const BONUS_OF_PLACE = {
  title: 1.5,
  subject: 1,
  sharedSubject: 0.5,
  firstWords: 0.4,
  elsewhere: 0,
};
const FIRST_WORDS = 25;
/** A page starts with what most readers want. The second section gets half of this, and so on. */
const BONUS_OF_FIRST_SECTION = 0.3;
/** Six engines have an `undo`, and they should not crowd out all else. */
const SHARE_OF_NAMESAKE = 0.7;

export const isOfManual = ({ kind }) => kind === 'section' || kind === 'opening';

const sumOf = (items, valueOf) => items.reduce((sum, item) => sum + valueOf(item), 0);

function placeOf({ titleLength, textStart, folders }, { positions, namesPuzzle }) {
  const isWithin = (start, end) => positions.some((at) => at >= start && at < end);
  const [isInTitle, isInSubject] = [isWithin(0, titleLength), isWithin(titleLength, textStart)];
  // A puzzle's name counts for what belongs to that puzzle, and little for a heading elsewhere.
  if (namesPuzzle && isInSubject && folders.length > 0)
    return folders.flat().length === 1 ? 'subject' : 'sharedSubject';
  if (namesPuzzle) return isInTitle ? 'firstWords' : 'elsewhere';
  if (isInTitle) return 'title';
  if (isInSubject) return 'subject';
  return isWithin(textStart, textStart + FIRST_WORDS) ? 'firstWords' : 'elsewhere';
}

function scoreOf(entry, terms) {
  const total = sumOf(terms, ({ importance }) => importance);
  const found = terms.flatMap(({ matches, importance, namesPuzzle }) => {
    const match = matches.get(entry);
    return match ? { ...match, namesPuzzle, weight: (importance * match.certainty) / total } : [];
  });
  const coverage = sumOf(found, ({ weight }) => weight);
  const score = sumOf(found, (match) => match.weight * match.score);
  const bonus = sumOf(found, (match) => match.weight * BONUS_OF_PLACE[placeOf(entry, match)]);
  const relevance = coverage ** POWER_OF_COVERAGE * score ** POWER_OF_SCORE;
  const generality = entry.kind === 'section' ? BONUS_OF_FIRST_SECTION / entry.sectionNumber : 0;
  return WEIGHT_OF_KIND[entry.kind] * (1 + generality) * relevance * (1 + bonus);
}

/** A section has no namesake, and `hintAsync` is one of `hint`. */
function nameOf(entry) {
  return isOfManual(entry) ? entry.url : entry.title.replace('Async', '').split('.').at(-1);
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
