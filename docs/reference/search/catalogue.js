// The list of entries that the browser loads, and what Pagefind is told about each.

import { keywordsOf, wordsOf } from './browser/words.js';
import { textOf } from './html.js';

const isEngine = ({ kind, paths }) => kind === 'module' && !/element|tilings/.test(paths[0]);
const countWords = (text) => (text === '' ? 0 : text.split(' ').length);

/** A heading with nothing under it would be a hit with no excerpt. */
export const hasText = ({ prose, examples }) => textOf(prose + examples) !== '';

/** Import paths without the package's name. The root is left out, since it belongs to no puzzle. */
const foldersOf = ({ paths }) =>
  paths.map((path) => path.split('/').slice(1)).filter(({ length }) => length > 0);

/**
 * The words that say which puzzle an entry is about, which its own text seldom does: its import
 * paths, and the heading of each one's first page, such as "Tectonic (Suguru)". What the root path
 * exports, and the pages about it, are about every puzzle.
 */
export function subjectFinder(entries) {
  const wordsOfPath = (folders) => {
    const isFirstPage = (entry) =>
      entry.kind === 'section' && foldersOf(entry).join(' ') === folders.join();
    return [...folders, entries.find(isFirstPage)?.title ?? ''];
  };
  const everyPuzzle = entries.filter(isEngine).flatMap(foldersOf);
  return (entry) => {
    const folders = foldersOf(entry);
    const isOfRoot = folders.length === 0 && entry.paths.length > 0;
    const words = (isOfRoot ? everyPuzzle : folders).flatMap(wordsOfPath);
    return keywordsOf([entry.page ?? '', ...words].join(' ')).join(' ');
  };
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
      uses: entry.uses.filter((use) => !isMention(use) || !defined.has(use.name)),
    })),
    words: [...new Set(texts.flatMap(wordsOf))].sort(),
  };
}
