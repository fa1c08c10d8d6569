// A Tectonic's share code: its zones, its contents, then the colours of what the player wrote.

import {
  chooseAmong,
  chooseFlag,
  CODE_START,
  findCodes,
  readCode,
  writeCode,
  type Choose,
} from '../../digits/share-code/envelope.js';
import { carryAreas, carryContents } from '../../digits/share-code/parts.js';
import { BLANK } from '../../digits/symbols.js';
import { BLACK, COLOR_LETTERS } from '../contents.js';
import { gridOf, type Tectonic } from '../tectonic.js';
import { layoutOf, MAX_SIDE, MAX_ZONE, zonesOfLabels } from '../zones.js';
import { TITLE, type TectonicForm } from './fields.js';

export const CODE: TectonicForm = {
  name: 'a share code',
  styles: ['code'],
  locator: CODE_START,
  listNote: TITLE,
  claims: (line) => findCodes(line).length > 0,
  read: ({ first }) => readCode('T', findCodes(first), carryGrid),
};

export function toCode(grid: Tectonic): string {
  return writeCode('T', (choose) => carryGrid(choose, grid));
}

function carryGrid(choose: Choose, grid?: Tectonic): Tectonic {
  const width = 1 + choose(MAX_SIDE, grid && grid.width - 1);
  const isSquare = chooseFlag(choose, grid?.height === width);
  const height = isSquare ? width : 1 + choose(MAX_SIDE, grid && grid.height - 1);
  const areas = carryAreas(choose, { width, height, largest: MAX_ZONE }, grid?.zones);
  const zoning = zonesOfLabels(width, areas);
  const contents = carryContents(choose, layoutOf(zoning), MAX_ZONE, grid);

  const isColored = chooseFlag(choose, grid?.colors !== BLACK.repeat(areas.length));
  const colors = areas.map((_, cell) => {
    if (contents.clues[cell] !== BLANK) return BLACK;
    // A black digit would be a clue.
    const hasDigit = contents.digits[cell] !== BLANK;
    const letters = hasDigit ? COLOR_LETTERS.replace(BLACK, '') : COLOR_LETTERS;
    return isColored || hasDigit ? chooseAmong(choose, letters, grid?.colors[cell]) : BLACK;
  });
  return gridOf(zoning, { ...contents, colors: colors.join('') });
}
