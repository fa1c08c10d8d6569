// The list of entries that the browser loads, and what Pagefind is told about each.

import { keywordsOf, wordsOf } from './browser/words.js';
import { excerptOf, textOf } from './html.js';

const isEngine = ({ kind, paths }) => kind === 'module' && !/element|tilings/.test(paths[0]);
const countWords = (text) => (text === '' ? 0 : text.split(' ').length);

/** A heading with nothing under it would be a hit with no excerpt. */
export const hasText = ({ prose, examples }) => textOf(prose + examples) !== '';

/** Import paths without the package's name. The root is left out, since it belongs to no puzzle. */
const foldersOf = ({ paths }) =>
  paths.map((path) => path.split('/').slice(1)).filter(({ length }) => length > 0);

/** The opening of the first page that describes this import path and no other. */
const guideOf = (path, entries) =>
  entries.find(({ kind, paths }) => kind === 'opening' && paths.join() === path);

/**
 * The words that say which puzzle an entry is about, which its own text seldom does: its page's heading,
 * its import paths, and the heading of each one's guide, such as "Tectonic (Suguru)". What the root
 * path exports, and the pages about that path, are about every puzzle.
 */
export function subjectOf(entry, entries) {
  const isOfRoot = entry.paths.length > 0 && foldersOf(entry).length === 0;
  const paths = isOfRoot ? entries.filter(isEngine).flatMap((each) => each.paths) : entry.paths;
  const guides = paths
    .filter((path) => path.includes('/'))
    .map((path) => guideOf(path, entries)?.title);
  return keywordsOf([entry.page, ...foldersOf({ paths }).flat(), ...guides].join(' ')).join(' ');
}

/** The name of an import path finds its guide too. */
function usesAsGuide(entry, entries) {
  const name = foldersOf(entry)[0]?.at(-1);
  const isGuide = name !== undefined && entry === guideOf(entry.paths[0], entries);
  return isGuide ? [{ name, role: 'guide', qualifiers: [], excerpt: excerptOf(entry.prose) }] : [];
}

/** Each entry has its `subject` by now. */
export function catalogueOf(entries) {
  // A mention is the home of a name only if it has no other.
  const isMention = ({ role }) => role === 'mention';
  const defined = new Set(
    entries.flatMap(({ uses }) => uses.filter((use) => !isMention(use))).map(({ name }) => name),
  );
  const texts = entries.map(({ title, prose, examples }) => `${title} ${textOf(prose + examples)}`);
  return {
    entries: entries.map((entry) => ({
      kind: entry.kind,
      url: entry.url,
      title: entry.title,
      place: entry.place,
      folders: foldersOf(entry),
      // Pagefind's text is the title, the subject, the prose and the examples.
      titleLength: countWords(entry.title),
      textStart: hasText(entry) ? countWords(entry.title) + countWords(entry.subject) : undefined,
      proseLength: countWords(textOf(entry.prose)),
      sectionNumber: entry.sectionNumber,
      uses: [
        ...usesAsGuide(entry, entries),
        ...entry.uses.filter((use) => !isMention(use) || !defined.has(use.name)),
      ],
    })),
    words: [...new Set(texts.flatMap(wordsOf))].sort(),
  };
}
