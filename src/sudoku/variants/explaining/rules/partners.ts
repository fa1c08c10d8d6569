// What a dot, an X, a whisper or any other relation between two cells allows: a digit stays only while
// the other cell has a partner for it.

import { countBits } from '../../../../core/bits.js';
import { fullMask } from '../../../../digits/bits.js';
import { cellOf, type Candidates } from '../../../../digits/explaining/candidates.js';
import type { Finder } from '../../../../digits/explaining/rule.js';
import { partnersOf, partnerTables } from '../../solving/handlers/pair.js';
import { partsOfType } from '../../solving/model.js';
import type { CompiledVariant } from '../compiled.js';
import {
  eliminationsBy,
  lazy,
  lookAtEach,
  marksOutside,
  optionsIn,
  type VariantFinding,
} from './finder.js';

/** One cell, and those that one constraint relates to it. */
interface RelatedCells {
  readonly owner: number;
  readonly center: number;
  readonly others: number[];
  /** For each of the others: the table that gives the partners there of the centre's digits. */
  readonly tables: Int32Array[];
}

/** The two finders: for the digits that have no partner at all, and for those that have none left. */
export function partners(compiled: CompiledVariant): { never: Finder; noLonger: Finder } {
  const allRelated = lazy(() => listRelatedCells(compiled));
  const everyDigit = fullMask(compiled.shape.size);
  // By constraint: the digits that each of its cells could hold on an empty grid.
  const listRanges = (): [owner: number, ranges: Map<number, number>][] => {
    const byOwner = new Map<number, Map<number, number>>();
    for (const { owner, others, tables } of allRelated()) {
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
  return { never, noLonger: lookAtEach(allRelated, withoutPartner, byPartners) };
}

function withoutPartner(related: RelatedCells, state: Candidates): VariantFinding | undefined {
  const digits = optionsIn(state, related.center);
  const eliminations = marksOutside(state, related.others, (i) =>
    partnersOf(digits, related.tables[i]!),
  );
  return (
    eliminations && {
      eliminations,
      digits,
      constraints: [related.owner],
      effort: countBits(digits),
    }
  );
}

/** The cells that are left the same partners make one step. */
function byPartners(
  finding: VariantFinding,
  related: RelatedCells,
  state: Candidates,
): VariantFinding[] {
  const { center, others, tables } = related;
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

function listRelatedCells(compiled: CompiledVariant): RelatedCells[] {
  const { layout, peers, shape } = compiled;
  const found = new Map<number, RelatedCells>();
  for (const { cells, relation, owner } of partsOfType(compiled, 'pair')) {
    const tables = partnerTables(relation, shape.size, peers.sees(cells[0]!, cells[1]!));
    cells.forEach((center, end) => {
      const key = owner * layout.cellCount + center;
      const related = found.get(key) ?? { owner, center, others: [], tables: [] };
      related.others.push(cells[1 - end]!);
      related.tables.push(tables[end]!);
      found.set(key, related);
    });
  }
  return [...found.values()];
}
