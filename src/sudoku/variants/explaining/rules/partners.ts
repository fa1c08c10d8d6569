// What a dot, an X, a whisper or any other relation between two cells allows: a digit stays only while
// the other cell has a partner for it.

import { countBits } from '../../../../core/bits.js';
import { fullMask, lowestBit, maskOf } from '../../../../digits/bits.js';
import { cellOf, type Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import type { Relation } from '../../solving/parts.js';
import { partsOfType, type Board } from '../board.js';
import {
  eliminationsBy,
  lazy,
  lookAtEach,
  marksOutside,
  optionsIn,
  type VariantFinding,
} from './search.js';

/** One cell, and those that one constraint relates to it. */
interface Star {
  readonly owner: number;
  readonly center: number;
  readonly others: number[];
  /** For each of the others: by digit of the centre, from 0, the mask of its partners there. */
  readonly tables: (readonly number[])[];
}

/** The two finders: for the digits that have no partner at all, and for those that have none left. */
export function partners(board: Board): { never: Finder; noLonger: Finder } {
  const stars = lazy(() => starsOf(board));
  const everyDigit = fullMask(board.shape.size);
  // By constraint: the digits that each of its cells could hold on an empty grid.
  const listRanges = (): [owner: number, ranges: Map<number, number>][] => {
    const byOwner = new Map<number, Map<number, number>>();
    for (const { owner, others, tables } of stars()) {
      const ranges = byOwner.get(owner) ?? new Map<number, number>();
      others.forEach((cell, i) => {
        const range = (ranges.get(cell) ?? everyDigit) & partnersOf(everyDigit, tables[i]!);
        if (range !== everyDigit) byOwner.set(owner, ranges.set(cell, range));
      });
    }
    return [...byOwner];
  };

  const never = lookAtEach(
    listRanges,
    ([owner, ranges], state) => {
      const cells = [...ranges.keys()];
      const eliminations = marksOutside(state, cells, (i) => ranges.get(cells[i]!)!);
      return eliminations && { eliminations, constraints: [owner] };
    },
    (finding, [, ranges]) =>
      eliminationsBy(finding, (cell) => ranges.get(cell)!).map((eliminations) => ({
        ...finding,
        eliminations,
        marks: eliminations,
      })),
  );
  return { never, noLonger: lookAtEach(stars, withoutPartner, byPartners) };
}

function withoutPartner(star: Star, state: Candidates): VariantFinding | undefined {
  const digits = optionsIn(state, star.center);
  const eliminations = marksOutside(state, star.others, (i) => partnersOf(digits, star.tables[i]!));
  return (
    eliminations && { eliminations, digits, constraints: [star.owner], effort: countBits(digits) }
  );
}

/** The cells that are left the same partners make one step. */
function byPartners(finding: VariantFinding, star: Star, state: Candidates): VariantFinding[] {
  const { center, others, tables } = star;
  const keptIn = (cell: number): number =>
    tables
      .filter((_, i) => others[i] === cell)
      .reduce((kept, table) => kept & partnersOf(finding.digits!, table), -1);
  return eliminationsBy(finding, keptIn).map((eliminations) => {
    const changed = [...new Set(eliminations.map(cellOf))];
    const cells = [center, ...changed];
    return {
      ...finding,
      eliminations,
      cells,
      marks: state.marksIn(cells),
      groups: [[center], changed],
    };
  });
}

function partnersOf(digits: number, table: readonly number[]): number {
  let all = 0;
  for (let rest = digits; rest !== 0; rest &= rest - 1) all |= table[lowestBit(rest)]!;
  return all;
}

function starsOf(board: Board): Star[] {
  const { layout, peers, shape } = board;
  const stars = new Map<number, Star>();
  const known = new Map<Relation, (readonly number[])[]>();
  for (const { cells, relation, owner } of partsOfType(board, 'pair')) {
    if (!known.has(relation)) known.set(relation, []);
    const mustDiffer = peers.sees(cells[0]!, cells[1]!);
    cells.forEach((center, end) => {
      const holds: Relation = (own, other) =>
        !(mustDiffer && own === other) && (end === 0 ? relation(own, other) : relation(other, own));
      const key = owner * layout.cellCount + center;
      const star = stars.get(key) ?? { owner, center, others: [], tables: [] };
      star.others.push(cells[1 - end]!);
      star.tables.push(
        (known.get(relation)![2 * end + Number(mustDiffer)] ??= tabulate(holds, shape.size)),
      );
      stars.set(key, star);
    });
  }
  return [...stars.values()];
}

function tabulate(holds: Relation, size: number): number[] {
  return Array.from({ length: size }, (_, index) => {
    let mask = 0;
    for (let other = 1; other <= size; other++) if (holds(index + 1, other)) mask |= maskOf(other);
    return mask;
  });
}
