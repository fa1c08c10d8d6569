// The Minesweeper page: the element, and the probabilities of its position or of a pasted one.

import {
  parsePosition,
  probabilitiesAsync,
  toSvg,
  type Position,
} from 'puzzle-engines/minesweeper';
import { defineMinesweeper } from 'puzzle-engines/minesweeper/element';
import { codeCard } from '../shared/code.js';
import { create, find, showSvg } from '../shared/dom.js';
import { Options } from '../shared/options.js';
import { PasteBox } from '../shared/paste.js';
import { runWork, type Job } from '../shared/work.js';

const FIGURES = ['width', 'height', 'mines'];
/** Past this, the picture's text is too small to read and too slow to draw. */
const MOST_CELLS_DRAWN = 10_000;

defineMinesweeper();
const game = create('mine-sweeper');
const follow = find('follow', HTMLInputElement);
const odds = find('odds');
const showCode = codeCard();
const options = new Options(configure);

function configure(): void {
  const isCustom = options.text('level') === 'custom';
  const used = [...(isCustom ? FIGURES : ['level']), 'seed', 'lang'];
  for (const name of used) game.setAttribute(name, options.text(name));
  for (const name of isCustom ? ['level'] : FIGURES) game.removeAttribute(name);
  const escape = (text: string): string => text.replace(/[&"]/g, (it) => `&#${it.charCodeAt(0)};`);
  showCode(
    '<mine-sweeper',
    ...used.map((name) => `  ${name}="${escape(options.text(name))}"`),
    '></mine-sweeper>\n',
    '<script type="module">',
    'import { defineMinesweeper } from',
    "  'puzzle-engines/minesweeper/element';\n",
    'defineMinesweeper();',
    '</script>',
  );
}

function offerFigures(): void {
  for (const name of FIGURES) options.offer(name, options.text('level') === 'custom');
}

async function weigh(position: Position, job: Job): Promise<void> {
  const result = await probabilitiesAsync(position, job);
  if (result.status !== 'solved') {
    throw new Error(
      result.status === 'unsolvable'
        ? 'no layout of mines fits these numbers.'
        : 'this position has too many layouts to count.',
    );
  }
  const { rows, safest } = result;
  const isDrawn = position.width * position.height <= MOST_CELLS_DRAWN;
  odds.style.setProperty('--columns', String(position.width));
  if (isDrawn) showSvg(odds, toSvg(position, { probabilities: rows, cellSize: 32 }));
  else odds.replaceChildren();
  find('odds-status').textContent = safest
    ? `The safest cell is row ${safest.cell.y + 1}, column ${safest.cell.x + 1}, with a ${Number((100 * safest.probability).toPrecision(3))}% chance of a mine. ${isDrawn ? 'Covered cells show their chance in percent.' : 'The position is too large to draw.'}`
    : 'Every covered cell is a mine.';
}

function followGame(): void {
  if (follow.checked)
    void runWork('Weighing', find('paste-error'), (job) => weigh(game.position, job));
}

follow.addEventListener('change', followGame);
game.addEventListener('minesweeper-move', followGame);
game.addEventListener('minesweeper-reset', followGame);
new PasteBox({
  label: 'Weighing',
  read: parsePosition,
  use: async (position, job) => {
    await weigh(position, job);
    follow.checked = false;
  },
});
// In the capture phase, so that the form is checked with the right fields on offer.
find('options').addEventListener('change', offerFigures, { capture: true });

offerFigures();
options.start();
find('stage').append(game);
