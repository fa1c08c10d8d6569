// A variant's share code: its grid as in a Sudoku's code, then its constraints, its words and its
// decorations. It spells out each kind and each field, so a new kind needs nothing here, and changes
// no code that exists. The order of the choices is the stored format: never change it.

import { pointAt, type Point } from '../../../core/cell.js';
import type { Fields } from '../../../core/check.js';
import type { Token } from '../../../core/text/token.js';
import {
  chooseAmong,
  chooseFlag,
  findCodes,
  readCode,
  writeCode,
  type Choose,
} from '../../../digits/share-code/envelope.js';
import { carryGrid } from '../../text/share-code.js';
import { Variant } from '../variant.js';
import { range } from './grid.js';
import type { InlineForm } from './inline-form.js';

const TYPES = ['cells', 'count', 'list', 'json'] as const;
/** A text is written in the first that has all its characters, or else in UTF-16 units. */
const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz -',
  'abcdefghijklmnopqrstuvwxyz -ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!"#$%&\'()*+,./:;<=>?@[\\]^_`{|}~',
];
const UTF16_UNITS = 2 ** 16;
const COUNT_BASE = 32;

export const CODE: InlineForm = {
  name: 'a share code',
  styles: ['code'],
  pattern: /(?<![a-z\d-])(?:[STV]\d|[STV]\w(?=-\w{15})|\w\d(?=-\w{15}))-[\w-]{5,}|^V\d-\w*$/i,
  read(text, { number }) {
    const found = findCodes({ text, number });
    return found.length > 0 ? fromCodes(found) : undefined;
  },
};

export function toCode(variant: Variant): string {
  return writeCode('V', (choose) => carryVariant(choose, variant));
}

function fromCodes(found: readonly Token[]): Variant {
  return readCode('V', found, (choose) => {
    const { grid, ...rest } = carryVariant(choose);
    try {
      return Variant.fromJSON({ ...new Variant(grid, []).toJSON(), ...rest });
    } catch (error) {
      const message = `this share code can't be read: ${(error as Error).message}`;
      throw new RangeError(message, { cause: error });
    }
  });
}

/** As in `digits/share-code`, each function writes what it is given, and reads when given nothing. */
function carryVariant(choose: Choose, variant?: Variant): Fields & Pick<Variant, 'grid'> {
  const grid = carryGrid(choose, variant?.grid);
  const carry = (value: unknown): unknown => carryValue(choose, grid.size, value);
  // A heading such as `cage cells sum` is written once for a run of constraints.
  let heading = '';
  const constraints = carryList<Fields>(choose, variant?.constraints, (given) => {
    const own = given && [given.kind, ...Object.keys(given).slice(1)].join(' ');
    if (!chooseFlag(choose, own === heading)) heading = carryText(choose, own);
    const [kind, ...fields] = heading.split(' ');
    return { kind, ...Object.fromEntries(fields.map((field) => [field, carry(given?.[field])])) };
  });
  return {
    grid,
    constraints,
    about: carry(variant?.about),
    decorations: carry(variant?.decorations),
  };
}

function carryValue(choose: Choose, size: number, value: unknown): unknown {
  switch (chooseAmong(choose, TYPES, typeOf(value, size))) {
    case 'cells':
      return carryCells(choose, size, value as Point[] | undefined);
    case 'count':
      return carryCount(choose, value as number | undefined);
    case 'list':
      return carryList(choose, value as unknown[] | undefined, (it) =>
        carryValue(choose, size, it),
      );
    case 'json':
      return parseJson(carryText(choose, JSON.stringify(value)));
  }
}

function typeOf(value: unknown, size: number): (typeof TYPES)[number] {
  const isCount = (it: unknown, limit = 2 ** 31): boolean =>
    Number.isInteger(it) && (it as number) >= 0 && (it as number) < limit;
  const isCell = (it: Point | null): boolean =>
    isCount(it?.x, size) && isCount(it!.y, size) && Object.keys(it!).length === 2;
  if (Array.isArray(value)) return value.every(isCell) ? 'cells' : 'list';
  return isCount(value) ? 'count' : 'json';
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new RangeError('this share code was cut short or mistyped');
  }
}

/** A flag before each item says that there is one. */
function carryList<Item>(
  choose: Choose,
  given: readonly Item[] | undefined,
  carryItem: (item: Item | undefined) => Item,
): Item[] {
  const items: Item[] = [];
  while (chooseFlag(choose, given && items.length < given.length)) {
    items.push(carryItem(given?.[items.length]));
  }
  return items;
}

/** Most cells touch the one before, and are then a choice among nine. */
function carryCells(choose: Choose, size: number, given?: readonly Point[]): Point[] {
  let last: Point | undefined;
  return carryList(choose, given, (cell) => {
    const around = range(9).map((i) => pointAt(i, 3));
    const step = around.findIndex(
      ({ x, y }) => last && last.x + x - 1 === cell?.x && last.y + y - 1 === cell.y,
    );
    if (last && chooseFlag(choose, step >= 0)) {
      const { x, y } = around[choose(around.length, step)]!;
      last = { x: last.x + x - 1, y: last.y + y - 1 };
    } else {
      last = pointAt(choose(size * size, cell && cell.y * size + cell.x), size);
    }
    return last;
  });
}

/** A whole number, with its lowest figure first. */
function carryCount(choose: Choose, count?: number): number {
  const rest = count && Math.floor(count / COUNT_BASE);
  const figure = choose(COUNT_BASE, count && count % COUNT_BASE);
  return figure + (chooseFlag(choose, rest !== 0) ? COUNT_BASE * carryCount(choose, rest) : 0);
}

function carryText(choose: Choose, given?: string): string {
  const fitting = ALPHABETS.find((it) => given?.split('').every((unit) => it.includes(unit)));
  const alphabet = chooseAmong(choose, [...ALPHABETS, undefined], fitting);
  const length = carryCount(choose, given?.length);
  let text = '';
  for (let i = 0; i < length; i++) {
    text += alphabet
      ? chooseAmong(choose, alphabet, given?.[i])
      : String.fromCharCode(choose(UTF16_UNITS, given?.charCodeAt(i)));
  }
  return text;
}
