// Options with a mistaken name. Programs may pass keys of their own, so an unknown key is no error:
// one that looks like an option gets a warning, and any other is ignored.

import { checkObject } from './check.js';

/** Every option but those that `Budget` checks. The type checker asks for each one that is added. */
export type OptionNames<Options> = Readonly<
  Record<Exclude<keyof Options, 'maxSteps' | 'timeoutMs'>, true>
>;

/** Words for one idea, as the engines and their users have them. The likeliest option comes first. */
const SYNONYMS = [
  ['difficulty', 'preset', 'distance', 'pathLength', 'level'],
  ['width', 'size', 'columns', 'cols'],
  ['height', 'size', 'rows'],
  ['maxRule', 'minRule', 'rule'],
  ['algorithm', 'method', 'strategy'],
  ['start', 'entry'],
  ['exit', 'goal'],
  ['pattern', 'layout', 'regions', 'mask', 'zones'],
];

/** Words that a game may well use, and that are one letter away from an option by chance. */
const ORDINARY_WORDS = ['speed', 'site', 'role', 'edit', 'brand'];

/** A name of this length may have two letters wrong, and a shorter name one. */
const LONG_NAME = 8;

const warnings = /* @__PURE__ */ new Set<string>();

/** Checks that `options` is an object, and warns once of each key that was meant as one of `names`. */
export function checkOptions(
  options: unknown,
  names: Readonly<Record<string, true>>,
): Readonly<Record<string, unknown>> {
  const given = checkObject('options', options);
  for (const key of Object.keys(given)) {
    if (Object.hasOwn(names, key)) continue;
    const meant = optionMeantBy(key, Object.keys(names));
    // Beside the right option, the key is the program's own.
    if (meant === undefined || given[meant] !== undefined || given[key] === undefined) continue;
    const warning = `puzzle-engines: the option "${key}" is ignored. Did you mean "${meant}"?`;
    if (!warnings.has(warning)) console.warn(warning);
    warnings.add(warning);
  }
  return given;
}

function optionMeantBy(key: string, names: readonly string[]): string | undefined {
  for (const words of SYNONYMS) {
    const synonym = words.includes(key) ? words.find((word) => names.includes(word)) : undefined;
    if (synonym) return synonym;
  }
  return ORDINARY_WORDS.includes(key) ? undefined : names.find((name) => isNearMiss(key, name));
}

/** Letter case and separators don't count. The first letter must be right: `weight` is no `height`. */
function isNearMiss(key: string, name: string): boolean {
  if (key[0]?.toLowerCase() !== name[0]) return false;
  const letters = key.toLowerCase().replace(/[-_ ]/g, '');
  return isWithinEdits(letters, name.toLowerCase(), name.length >= LONG_NAME ? 2 : 1);
}

/** An edit adds, drops or changes a letter, or swaps two neighbouring ones. */
function isWithinEdits(a: string, b: string, edits: number): boolean {
  if (a === b) return true;
  if (edits === 0) return false;
  let i = 0;
  while (a[i] === b[i]) i++;
  const isRestWithin = (skipA: number, skipB: number): boolean =>
    isWithinEdits(a.slice(i + skipA), b.slice(i + skipB), edits - 1);
  const isSwap = a[i] === b[i + 1] && a[i + 1] === b[i];
  return (
    isRestWithin(1, 1) || isRestWithin(1, 0) || isRestWithin(0, 1) || (isSwap && isRestWithin(2, 2))
  );
}

/** For an extension, where to ignore an option of its engine would give another puzzle than was meant. */
export function refuseOptions(
  given: Readonly<Record<string, unknown>>,
  names: readonly string[],
  engine: string,
  puzzle: string,
): void {
  const name = names.find((it) => given[it] !== undefined);
  if (name)
    throw new RangeError(`${name} is an option of puzzle-engines/${engine}, not of ${puzzle}`);
}
