// The card of probabilities.

import { probabilitiesAsync, toSvg, type Position } from 'puzzle-engines/minesweeper';
import { create, find, showSvg } from '../shared/dom.js';
import { Work, type Job } from '../shared/work.js';

/** Past this, the picture's text is too small to read and too slow to draw. */
const MOST_CELLS_DRAWN = 10_000;

const percent = (chance: number): string => `${Number((100 * chance).toPrecision(3))}%`;

export class ProbabilityCard {
  private readonly work = new Work();
  private readonly picture = find('odds');
  private readonly table = find('odds-table');
  private readonly status = find('odds-status');
  private readonly introduction = this.status.textContent;

  /** Empties the card. */
  say(message = this.introduction): void {
    this.work.cancel();
    this.picture.replaceChildren();
    this.table.replaceChildren();
    this.status.textContent = message;
  }

  show(position: Position): void {
    this.say('');
    void this.work.run('Counting', this.status, (job) => this.compute(position, job));
  }

  private async compute(position: Position, job: Job): Promise<void> {
    const result = await probabilitiesAsync(position, job);
    if (result.status !== 'solved') {
      this.say(
        result.status === 'unsolvable'
          ? 'No layout of mines fits these numbers.'
          : 'This position has too many layouts to count.',
      );
      return;
    }
    const { rows, safest } = result;
    const isAllOpen = rows.every((row) => row.every((chance) => chance === null));
    const advice = safest
      ? `The safest cell is row ${safest.cell.y + 1}, column ${safest.cell.x + 1}, with a ${percent(safest.probability)} chance of a mine.`
      : `Every ${isAllOpen ? 'cell is open' : 'covered cell is a mine'}.`;
    if (position.width * position.height > MOST_CELLS_DRAWN) {
      this.say(`${advice} The position is too large to draw.`);
      return;
    }
    this.say(safest ? `${advice} Covered cells show their chance in percent.` : advice);
    this.picture.style.setProperty('--columns', String(position.width));
    showSvg(this.picture, toSvg(position, { probabilities: rows, cellSize: 32 }));
    this.table.replaceChildren(tableOf(rows));
  }
}

/** For a screen reader, to which the picture would give bare figures. */
function tableOf(rows: readonly (readonly (number | null)[])[]): HTMLElement {
  const heading = (scope: string, text: string): HTMLElement => create('th', { scope }, text);
  const columns = rows[0]!.map((_, x) => heading('col', `Column ${x + 1}`));
  const lines = rows.map((row, y) => {
    const cells = row.map((chance) => create('td', {}, chance === null ? 'open' : percent(chance)));
    return create('tr', {}, heading('row', `Row ${y + 1}`), ...cells);
  });
  const caption = create('caption', {}, 'The chance of a mine');
  return create('table', {}, caption, create('tr', {}, create('td'), ...columns), ...lines);
}
