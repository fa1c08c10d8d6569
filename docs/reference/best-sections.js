// Judges which sections of the manual are about a function or a class.

import { posix } from 'node:path';
import { ReflectionKind } from 'typedoc';
import { choicesOf, optionsOf, typeOf } from './fields.js';

/** What this path exports is shared: every page describes it, and its pages describe every path. */
const ROOT = 'puzzle-engines';
const ENGINE = /\b(sudoku|tectonic|minesweeper|maze|sliding)/gi;
const MOST_SECTIONS = 3;
/** A section is left out if the best one weighs over six times as much. */
const LEAST_SHARE_OF_BEST = 1 / 6;

/** A name in the text weighs 1. A call in an example weighs less, since it may only set the scene. */
const WEIGHT_OF_CALL = 0.5;
const WEIGHT_OF_CALL_ELSEWHERE = 0.1;
/** A heading weighs more: most if it has the name, and less if it has a part or an option of it. */
const WEIGHT_OF_TOPIC = 20;
const WEIGHT_OF_RELATED_TOPIC = 8;
/** A page of several paths, or a page's opening, says less about any one function. */
const SHARE_IF_GENERAL = 0.6;

export const pathsOf = (page) =>
  (page.frontmatter.paths ?? []).map((path) => posix.join(ROOT, path));

const codeIn = ({ parts }) => parts.filter(({ kind }) => kind === 'code').map((part) => part.text);

function sentencesOf({ parts }) {
  const prose = parts.map(({ text }) => (text.startsWith('```') ? '' : text)).join('');
  return prose
    .replace(/^#.*/, '')
    .trim()
    .split(/(?<=\.)\s+|\|\n/);
}

const countMentions = (text, name) =>
  text.match(new RegExp(`\`(new )?${name}\\b`, 'g'))?.length ?? 0;

function countCalls(section, { name, path }) {
  const isCall = (block) => block.startsWith('```ts') && new RegExp(`\\b${name}\\(`).test(block);
  const isOfPath = (block) => path === ROOT || block.includes(`'${path}'`);
  return codeIn(section).filter((block) => isCall(block) && isOfPath(block)).length;
}

/** The command's verbs have the functions' names. */
function isAboutCommand(section) {
  const has = (fence) => codeIn(section).some((block) => block.startsWith(fence));
  return has('```sh') && !has('```ts');
}

/** "In Sudoku and Tectonic, `generate` takes…" says nothing of the sliding puzzle's. */
function speaksOnlyOfOthers(text, path) {
  const named = text.match(ENGINE) ?? [];
  return (
    path !== ROOT && named.length > 0 && !named.some((name) => path.includes(name.toLowerCase()))
  );
}

/** Where in a heading a word stands, or -1. "Solving" has `solve`, and "Algorithms" has `algorithm`. */
function placeInHeading({ heading }, word) {
  return heading.search(new RegExp(`\\b${word.replace(/e$/, '')}(e|e?s|ing)?\\b`, 'i'));
}

function weightOnOwnPage(section, subject) {
  const text = sentencesOf(section).join(' ');
  const uses = countMentions(text, subject.name) + WEIGHT_OF_CALL * countCalls(section, subject);
  const isInHeading = (word) => placeInHeading(section, word) >= 0;
  // Topics tie, so that the first on the page wins: it is the most general.
  if (!subject.isClass && isInHeading(subject.name)) return WEIGHT_OF_TOPIC;
  const isRelated =
    (uses > 0 && subject.nouns.some(isInHeading)) ||
    subject.unionOptions.some((option) => isInHeading(option) && countMentions(text, option) > 0);
  return uses + (isRelated ? WEIGHT_OF_RELATED_TOPIC : 0);
}

function weightOnSharedPage(section, subject) {
  const sentences = sentencesOf(section);
  if (speaksOnlyOfOthers(section.heading, subject.path)) return 0;
  if (speaksOnlyOfOthers(`${section.heading} ${sentences[0]}`, subject.path)) return 0;
  const text = sentences
    .filter((sentence) => !speaksOnlyOfOthers(sentence, subject.path))
    .join(' ');
  const uses = countMentions(text, subject.name) + WEIGHT_OF_CALL * countCalls(section, subject);
  if (uses === 0) return 0;
  if (placeInHeading(section, subject.name) === 0) return WEIGHT_OF_TOPIC;
  const isRelated = subject.nouns.some((noun) => placeInHeading(section, noun) >= 0);
  return uses + (isRelated ? WEIGHT_OF_RELATED_TOPIC : 0);
}

function weightOf(section, subject) {
  const paths = pathsOf(section.page);
  if (isAboutCommand(section)) return 0;
  const share = section.isOpening ? SHARE_IF_GENERAL : 1;
  if (paths.join() === subject.path) return share * weightOnOwnPage(section, subject);
  if (subject.path === ROOT || paths.includes(ROOT) || paths.includes(subject.path)) {
    return share * SHARE_IF_GENERAL * weightOnSharedPage(section, subject);
  }
  return WEIGHT_OF_CALL_ELSEWHERE * countCalls(section, subject);
}

function subjectOf(exported) {
  // An async twin is explained with the function that it repeats.
  const name = exported.name.replace(/Async$/, '');
  const isUnion = (option) => choicesOf(typeOf(option)).length > 1;
  return {
    name,
    path: exported.parent.name,
    isClass: exported.kindOf(ReflectionKind.Class),
    /** "Svg" in `toSvg`, and "Game" in `newGame`. */
    nouns: name.match(/(?<=[a-z])[A-Z][a-z]+$/) ?? [],
    unionOptions: optionsOf(exported)
      .filter(isUnion)
      .map(({ field }) => field.name),
  };
}

export function bestSections(sections, exported) {
  const subject = subjectOf(exported);
  const weighed = sections
    .map((section) => ({ section, weight: weightOf(section, subject) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight);
  return weighed
    .filter(({ weight }) => weight >= LEAST_SHARE_OF_BEST * weighed[0].weight)
    .slice(0, MOST_SECTIONS)
    .map(({ section }) => section);
}
