// What a caller passed in place of a value or a step, and how to get the right thing from it. These
// functions run only on the way to an error.

type UnknownValue = Readonly<Partial<Record<string, unknown>>>;

/** Where results and games keep their values. */
const HOLDING_FIELDS = ['puzzle', 'position', 'grid', 'board', 'solution', 'tiling'];

/** By the start of a format's name. Any other format starts with the name of its engine. */
const PATHS_BY_FORMAT = [
  ['sudoku-variant', '/sudoku/variants'],
  ['minesweeper-tiling', '/minesweeper/tilings'],
  ['tiling-maze', '/maze/tilings'],
  ['tiling', '/tilings'],
  ['chiffre', ''],
] as const;

const PROMISE = 'a promise: await it first';

/** The end of "…, received ", or nothing if `value` is none of the usual mix-ups. */
export function describeWrongValue(
  name: string,
  value: object,
  isWanted: (held: unknown) => boolean,
): string | undefined {
  const fields = value as UnknownValue;
  if (typeof fields.then === 'function') return PROMISE;
  const stored = formatOfJson(fields);
  if (stored) return `the stored JSON of ${nameOf(stored)}: call fromJSON first`;

  const format = formatOf(fields);
  const result = 'seed' in fields ? 'the result of generate' : 'a result';
  const holder = format ? nameOf(format) : result;
  const field = [name, ...HOLDING_FIELDS].find((key) => isWanted(fields[key]));
  if (field && !isExtensionOf(format, formatOf(fields[field]))) {
    return `${holder}: pass its .${field}`;
  }
  if (formatOfJson(fields.puzzle)) return `the JSON of ${holder}: call fromJSON on its .puzzle`;

  const other = format ?? formatOf(fields.puzzle);
  if (!other) return undefined;
  const what = format ? holder : `${holder} for ${nameOf(other)}`;
  return `${what}: use a function that takes one, from ${importPathOf(other)}`;
}

/** The same for an object that has no `rule`, and so is no step. */
export function describeWrongStep(fields: UnknownValue): string | undefined {
  if (typeof fields.then === 'function') return PROMISE;
  if ('step' in fields) return 'the result of hint: pass its .step';
  if ('steps' in fields) return 'a result with several steps: pass one of its .steps';
  if (typeof fields.status !== 'string') return undefined;
  return `a result with no step: check its .status, which is "${fields.status}"`;
}

/** A value is known by its stored format, since a minifier renames its class. */
function formatOf(value: unknown): string | undefined {
  const toJSON = (value as UnknownValue | null | undefined)?.toJSON;
  return typeof toJSON === 'function' ? formatOfJson(toJSON.call(value)) : undefined;
}

function formatOfJson(json: unknown): string | undefined {
  const { format, version } = (json ?? {}) as UnknownValue;
  return typeof format === 'string' && version !== undefined ? format : undefined;
}

/** "a Minesweeper Game" for the format `minesweeper-game`. */
function nameOf(format: string): string {
  const words = format.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return `a ${words.join(' ')}`;
}

function importPathOf(format: string): string {
  const found = PATHS_BY_FORMAT.find(([start]) => format.startsWith(start));
  return `puzzle-engines${found?.[1] ?? `/${format.split('-')[0]!}`}`;
}

/** A variant holds a Sudoku, but to pass that instead would drop its constraints. */
function isExtensionOf(holder: string | undefined, held: string | undefined): boolean {
  return !!holder && !!held && importPathOf(holder).startsWith(`${importPathOf(held)}/`);
}
