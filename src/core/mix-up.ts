// What a caller passed in place of a value or a step, and how to get the right thing from it. These
// functions run only on the way to an error.

type Fields = Readonly<Partial<Record<string, unknown>>>;

/** Where results and games keep their values. */
const HOLDING_FIELDS = ['puzzle', 'position', 'grid', 'board', 'solution', 'tiling'];

const PROMISE = 'a promise: await it first';

/** The end of "…, received ", or nothing if `value` is none of the usual mix-ups. */
export function describeWrongValue(
  name: string,
  value: object,
  isWanted: (held: unknown) => boolean,
): string | undefined {
  const fields = value as Fields;
  if (typeof fields.then === 'function') return PROMISE;
  const stored = nameOfFormat(fields);
  if (stored) return `the stored JSON of ${stored}: call fromJSON first`;

  const holder = nameOfValue(fields) ?? ('seed' in fields ? 'the result of generate' : 'a result');
  const field = [name, ...HOLDING_FIELDS].find((key) => isWanted(fields[key]));
  if (field) return `${holder}: pass its .${field}`;
  if (nameOfFormat(fields.puzzle)) return `the JSON of ${holder}: call fromJSON on its .puzzle`;

  const other = nameOfValue(fields) ?? nameOfValue(fields.puzzle);
  if (!other) return undefined;
  const what = other === holder ? other : `${holder} for ${other}`;
  return `${what}: use a function that takes one, from the import path that made it`;
}

/** The same for an object that has no `rule`, and so is no step. */
export function describeWrongStep(fields: Fields): string | undefined {
  if (typeof fields.then === 'function') return PROMISE;
  if ('step' in fields) return 'the result of hint: pass its .step';
  if ('steps' in fields) return 'a result with several steps: pass one of its .steps';
  if (typeof fields.status !== 'string') return undefined;
  return `a result with no step: check its .status, which is "${fields.status}"`;
}

/** A value is named after its stored format, since a minifier renames its class. */
function nameOfValue(value: unknown): string | undefined {
  const toJSON = (value as Fields | null | undefined)?.toJSON;
  return typeof toJSON === 'function' ? nameOfFormat(toJSON.call(value)) : undefined;
}

/** "a Minesweeper Game" for the format `minesweeper-game`. */
function nameOfFormat(json: unknown): string | undefined {
  const { format, version } = (json ?? {}) as Fields;
  if (typeof format !== 'string' || version === undefined) return undefined;
  const words = format.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  return `a ${words.join(' ')}`;
}
