import { expect, it } from 'vitest';
import * as engine from '../../../dist/sudoku/index.js';
import { expectAccessible, isInView, PHONE } from '../browser.js';
import { cellsOf, part, said } from '../element/host.js';
import {
  back,
  button,
  digitsOn,
  expectDigits,
  expectStatus,
  expectText,
  field,
  follow,
  goToStep,
  gridOn,
  loadAgain,
  parameter,
  paste,
  play,
  press,
  pressKeyOn,
  pressPart,
  reload,
  runCode,
  skipToEnd,
  textOf,
  visit,
} from './visitor.js';

const { puzzle, solution } = engine.generate({ seed: 1, difficulty: 'expert' });
const ADDRESS = 'sudoku.html?seed=1&difficulty=expert&symmetry=none';
const empty = cellsOf({ width: 9, height: 9 }).filter((cell) => !puzzle.isClue(cell));
const begun = puzzle.place(empty[0], solution.digitAt(empty[0]));
const begin = (page) => pressKeyOn(page, empty[0], solution.digitAt(empty[0]));

/** The digits of the picture that stands in the board's place, in reading order. */
const digitsDrawn = (page) =>
  page.locator('#step text').evaluateAll((all) => {
    const placeOf = (it) => 1000 * it.y.baseVal[0].value + it.x.baseVal[0].value;
    return all
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map((it) => it.textContent)
      .join('');
  });

it('keeps the game when its puzzle is loaded again, which the address names by its code', async () => {
  const page = await visit('sudoku.html?size=4&difficulty=easy');
  await paste(page, engine.format(puzzle, { style: 'boxed' }));
  await expectStatus(page, /clues, expert/);
  expect(parameter(page, 'puzzle')).toBe(engine.format(puzzle, { style: 'code' }));
  expect(page.url()).toMatch(/[a-z\d]$/i);
  expect(await runCode(page, engine)).toEqual(puzzle);
  await begin(page);
  await loadAgain(page);
  expect(await digitsOn(page)).toBe(begun.digits);
});

it('loses a game to neither a bad paste, a reload, a new puzzle nor a restart', async () => {
  const page = await visit(ADDRESS);
  expect(await runCode(page, engine)).toEqual(puzzle);
  await begin(page);
  await paste(page, puzzle.clues.slice(1));
  expect(await textOf(page, 'paste-error')).toMatch(/^Line 1, .*80/);
  await reload(page);
  expect(await digitsOn(page)).toBe(begun.digits);
  await field(page, 'difficulty').selectOption('easy');
  await expectStatus(page, /clues, easy/);
  await back(page);
  await expectStatus(page, /clues, expert/);
  expect(await digitsOn(page)).toBe(begun.digits);
  await pressPart(page, 'new-button');
  expect(await digitsOn(page)).toBe(puzzle.digits);
  await back(page);
  await expectDigits(page, begun);
});

it('shows the solution as no win, under a policy that forbids WebAssembly', async () => {
  const page = await visit(ADDRESS);
  await page.route('**/probe.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'try { new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)) } catch (error) { window.refusal = error.message }',
    }),
  );
  await page.addScriptTag({ url: 'probe.js' });
  expect(await page.evaluate(() => window.refusal)).toMatch(/Content Security/i);

  await begin(page);
  await press(page, 'Solve');
  await expectText(page, 'caption', /^This is the solution/);
  expect(await digitsDrawn(page)).toBe(solution.digits);
  expect(await said(page)).not.toMatch(/Solved/);
  await back(page);
  await expectDigits(page, begun);
});

it("steps through the explanation, and plays on from it with the player's marks", async () => {
  const page = await visit(ADDRESS);
  const { steps } = engine.explain(puzzle);
  const explained = engine.apply(engine.apply(puzzle, steps[0]), steps[1]);
  const cell = empty.find((it) => !explained.digitAt(it));
  for (const digit of [1, 2]) await play(page, { kind: 'mark', cell, digit });
  await press(page, 'Explain');
  await skipToEnd(page);
  expect(await button(page, 'Play from here').isDisabled()).toBe(true);
  await goToStep(page, 0);
  await press(page, 'Next');
  expect(await textOf(page, 'caption')).toBe(engine.describe(steps[1]));
  await expectAccessible(page);
  await press(page, 'Play from here');
  expect(await gridOn(page)).toEqual(explained.withMarks(cell, [1, 2]).toJSON());
  await back(page);
  await expect.poll(() => gridOn(page)).toEqual(puzzle.withMarks(cell, [1, 2]).toJSON());
});

it("steps through the hypotheses from the player's digits, and restores the grid", async () => {
  const page = await visit(ADDRESS);
  await begin(page);
  const { trace } = engine.solveByHypothesis(begun);
  const restore = trace.findIndex(({ kind }) => kind === 'restore');
  const suppose = trace.findLastIndex(({ kind }, i) => kind === 'suppose' && i < restore);
  const digitsAt = async (step) => {
    await goToStep(page, step);
    return digitsDrawn(page);
  };
  await press(page, 'Hypotheses');
  const saved = await digitsAt(suppose);
  expect(await digitsAt(restore)).not.toEqual(saved);
  expect(await textOf(page, 'caption')).toMatch(/^Contradiction/);
  expect(await digitsAt(restore + 1)).toEqual(saved);
  expect(await digitsAt(trace.length)).toBe(solution.digits);
  await goToStep(page, 1);
  await press(page, 'Play from here');
  expect(await digitsOn(page)).toBe(begun.place(trace[0].cell, trace[0].digit).digits);

  await paste(page, '1...\n....\n....\n....');
  await expectStatus(page, 'several solutions');
  await press(page, 'Hypotheses');
  await skipToEnd(page);
  expect(await textOf(page, 'caption')).toMatch(/there are others\.$/);
  await page.keyboard.press('Escape');
  await expectDigits(page, engine.parse('1...............'));
  await back(page);
  await expectStatus(page, /clues, expert/);
});

it('names the hardest rule as players do, and answers Check and Hint in view', async () => {
  const { clues } = engine.generate({ seed: 0, rule: 'xy-wing' }).puzzle;
  const page = await visit(`sudoku.html?puzzle=${clues}`, PHONE);
  await expectStatus(page, 'Its hardest rule is XY-Wing.');
  for (const viewport of [PHONE.viewport, { width: 1280, height: 800 }]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => scrollTo(0, 0));
    for (const name of ['check-button', 'hint-button']) {
      await pressPart(page, name);
      expect(await isInView(part(page, 'message'))).toBe(true);
    }
  }
});

it('keeps the marks and the digits of a pasted grid in its link and its code', async () => {
  const game = begun.withMarks(empty[1], [1, 2]);
  const page = await visit('sudoku.html?size=4&difficulty=easy');
  await paste(page, engine.format(game, { style: 'sdx' }));
  await expect.poll(() => runCode(page, engine)).toEqual(game);
  await follow(page, `sudoku.html?puzzle=${parameter(page, 'puzzle')}`);
  expect(await gridOn(page)).toEqual(game.toJSON());
});
