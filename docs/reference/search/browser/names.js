// Finds where a name is defined.

import { parseCode } from './code.js';
import { isVague, keywordsOf } from './words.js';

/** How an entry can use a name, from the surest home of that name to the least sure. */
const EXPORTED_ROLES = ['module', 'guide', 'value', 'type', 'member'];
const ROLES = [
  ...EXPORTED_ROLES,
  'option',
  'field',
  'definition',
  'choice',
  'literal',
  'inherited',
  'mention',
];
/** Every export of a name is listed, but the fields that are called `seed` would fill the list. */
const MOST_OF_A_LESSER_ROLE = 2;

const lower = (name) => name.toLowerCase();
const isExported = ({ role }) => EXPORTED_ROLES.includes(role);
const foldersOf = ({ entry }) => entry.folders;

/** 1 for `Maze` or `maze` before `.walls`, and less for a variable's name, as in `board.slide`. */
function fitOf(word, use) {
  const names = [...use.qualifiers, ...foldersOf(use).flat()];
  if (names.includes(word)) return 1;
  return names.some((name) => lower(name).endsWith(lower(word))) ? 0.5 : 0;
}

const sumOfFits = (words, use) => words.reduce((sum, word) => sum + fitOf(word, use), 0);

/** What makes one use better than another. The first that tells them apart decides. */
function meritsOf(use, wanted, texts) {
  return [
    wanted.form !== 'string' || use.isString === true,
    wanted.form !== 'property' || !isExported(use),
    use.name === wanted.name,
    isExported(use),
    // `maze.DrawOptions` is not the one in maze/tilings.
    foldersOf(use).some((folders) => wanted.owners.includes(folders.at(-1))),
    sumOfFits(wanted.others, use),
    -ROLES.indexOf(use.role),
    // A page's opening comes before its sections.
    ['opening', 'module'].includes(use.entry.kind) && use.role === 'definition',
    ['definition', 'mention'].includes(use.role) ? -texts.indexOf(use.entry) : 0,
    // An engine comes before its extensions.
    -(foldersOf(use)[0]?.length ?? 0),
  ];
}

function byMerits(a, b) {
  return (
    b.merits.map((merit, i) => merit - a.merits[i]).find((difference) => difference !== 0) ?? 0
  );
}

function usesOfCode(uses, { name, owners }) {
  const exact = uses.filter((use) => lower(use.name) === lower(name));
  // A name with an owner or a capital is code for sure, so it may be one that is still being typed.
  const mayBeUnfinished = exact.length === 0 && (owners.length > 0 || /[a-z][A-Z]/.test(name));
  const found = mayBeUnfinished
    ? uses.filter((use) => isExported(use) && lower(use.name).startsWith(lower(name)))
    : exact;
  const bestFit = Math.max(...found.map((use) => sumOfFits(owners, use)));
  return found.filter((use) => sumOfFits(owners, use) === bestFit);
}

/** "sudoku solve" is as good as `sudoku.solve`, but only if the path does export that name. */
function usesOfWords(uses, { name, owners }) {
  const isInPath = (use) => owners.every((word) => foldersOf(use).flat().includes(lower(word)));
  return uses.filter((use) => use.role === 'value' && use.name === name && isInPath(use));
}

const isPlainWord = (text) => /^\s*[A-Z]?[a-z]+[?.]?\s*$/.test(text);

/** The code in a question that has nothing else to look for, such as "what does maxSteps mean?" */
function codeInQuestion(query) {
  const tokens = query.split(/\s+/).filter((token) => !keywordsOf(token).every(isVague));
  return tokens.length === 1 && !isPlainWord(tokens[0]) ? parseCode(tokens[0]) : undefined;
}

function readAsWords(query) {
  const owners = query.trim().split(/\s+/);
  return { name: owners.pop(), owners, others: [] };
}

/** Gives a function from a query, and the entries that `rank` found for it, to the uses of its name. */
export function nameFinder(entries) {
  const uses = entries.flatMap((entry) => entry.uses.map((use) => ({ ...use, entry })));

  return (query, texts) => {
    const code = parseCode(query) ?? codeInQuestion(query);
    const wanted = code ?? readAsWords(query);
    const found = (code ? usesOfCode : usesOfWords)(uses, wanted)
      .map((use) => ({ ...use, merits: meritsOf(use, wanted, texts) }))
      .sort(byMerits);
    // A plain word may not be meant as a name, so it leaves more room for the texts.
    if (isPlainWord(query)) {
      return found.filter((use, i) => isExported(use) || (i === 0 && use.role !== 'mention'));
    }
    const countBefore = ({ role }, i) =>
      found.slice(0, i).filter((use) => use.role === role).length;
    return found.filter((use, i) => isExported(use) || countBefore(use, i) < MOST_OF_A_LESSER_ROLE);
  };
}
