// Options with a mistaken name. Programs may pass keys of their own, so an unknown key is no error:
// one that looks like an option is refused, and any other is ignored.

import { checkObject, type Fields } from './check.js';

/** Every option but those that `Budget` checks. The type checker asks for each one that is added. */
export type OptionNames<Options> = Readonly<
  Record<Exclude<keyof Options, 'maxSteps' | 'timeoutMs'>, true>
>;

/**
 * In place of `true` beside a name, lets its synonyms pass. It is for an option whose synonym belongs
 * to another function, since a program may give both functions one object.
 */
export const SPELLING_ONLY = false;

/** Words for one idea, as the engines and their users have them. The likeliest option comes first. */
const SYNONYMS = [
  ['preset', 'difficulty', 'distance', 'pathLength', 'level'],
  ['width', 'size', 'columns', 'cols'],
  ['height', 'size', 'rows'],
  ['maxRule', 'minRule', 'rule'],
  ['algorithm', 'method', 'strategy'],
  ['start', 'entry'],
  ['exit', 'goal'],
  ['pattern', 'layout', 'regions', 'mask', 'zones'],
  ['locale', 'lang', 'language'],
];

/** Words that a game may well use, and that are close to an option by chance. */
const ORDINARY_WORDS =
  /^(speed|seen|site|role|edit|brand|brain|stars|maxStars|present|timing|wave|top|stop)$/;

/** A name of this length may have two letters wrong, and a shorter name one. */
const LONG_NAME = 8;

/**
 * Checks that `options` is an object, and that none of its keys was meant as one of `names`. Any other
 * key is refused only if `adviceFor` says what to do about it.
 */
export function checkOptions(
  options: unknown,
  names: Readonly<Record<string, true | typeof SPELLING_ONLY>>,
  adviceFor?: (key: string) => string | undefined,
): Fields {
  const given = checkObject('options', options);
  for (const key of Object.keys(given)) {
    if (Object.hasOwn(names, key) || given[key] === undefined) continue;
    const meant = optionsMeantBy(key, names);
    // A key that stands beside an option that it could mean must be the program's own.
    if (meant.some((name) => given[name] !== undefined)) continue;
    const advice = meant.length > 0 ? `Did you mean "${meant.join('" or "')}"?` : adviceFor?.(key);
    if (advice) throw new TypeError(`"${key}" is not an option here. ${advice}`);
  }
  return given;
}

function optionsMeantBy(key: string, names: Fields): string[] {
  const meant: string[] = [];
  for (const words of SYNONYMS) {
    if (words.includes(key)) meant.push(...words.filter((word) => names[word]));
  }
  if (meant.length > 0) return meant;
  return Object.keys(names).filter((name) => isNearMiss(key, name));
}

/** Letter case and separators don't count. The first letter must be right: `weight` is no `height`. */
export function isNearMiss(key: string, name: string): boolean {
  if (key[0]?.toLowerCase() !== name[0] || ORDINARY_WORDS.test(key)) return false;
  const letters = key.toLowerCase().replace(/[-_ ]/g, '');
  return isWithinEdits(letters, name.toLowerCase(), name.length >= LONG_NAME ? 2 : 1);
}

/** An edit adds, drops or changes a letter, or swaps two neighbouring ones. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0 || Math.abs(a.length - b.length) > edits) return false;
  let i = 0;
  while (a[i] === b[i]) i++;
  const isRestWithin = (skipA: number, skipB: number): boolean =>
    isWithinEdits(a.slice(i + skipA), b.slice(i + skipB), edits - 1);
  const isSwap = a[i] === b[i + 1] && a[i + 1] === b[i];
  return (
    isRestWithin(1, 1) || isRestWithin(1, 0) || isRestWithin(0, 1) || (isSwap && isRestWithin(2, 2))
  );
}
