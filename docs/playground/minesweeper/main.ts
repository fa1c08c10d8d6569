// The Minesweeper page: a game on squares or hexagons, and the probabilities of a position.

import {
  newGame,
  parsePosition,
  presets,
  type Difficulty,
  type Preset,
  type Size,
} from 'puzzle-engines/minesweeper';
import { defineMinesweeper } from 'puzzle-engines/minesweeper/element';
import { newGame as newTilingGame } from 'puzzle-engines/minesweeper/tilings';
import { hexTiling } from 'puzzle-engines/tilings';
import { showCode, tagSamples } from '../shared/code.js';
import { create, find } from '../shared/dom.js';
import { ElementGame } from '../shared/element-game.js';
import { PageState, type Prepared, type Proposal } from '../shared/state.js';
import { FieldError, type Values } from '../shared/values.js';
import { onChangeOf } from '../shared/verdicts.js';
import { ProbabilityCard } from './probabilities.js';

const FIGURES = ['width', 'height', 'mines'];
const NO_PROBABILITIES = {
  ready: 'There is no risk yet: the first click is always safe.',
  won: 'The game is won.',
  lost: 'The game is over.',
};

defineMinesweeper();
const element = create('mine-sweeper');
const game = new ElementGame(element);
const card = new ProbabilityCard();
const follow = find('follow', HTMLInputElement);
const state = new PageState({
  label: 'Laying the mines',
  prepare,
  game,
  useText,
  extras: ['position', 'follow'],
  carry: (_, shown) => ({
    position: shown.optionalText('position'),
    follow: shown.optionalText('follow'),
  }),
  offers: (values) =>
    Object.fromEntries(FIGURES.map((name) => [name, values.text('level') === 'custom'])),
  complete: (values) =>
    !values.has('level') && FIGURES.some((name) => values.has(name))
      ? values.with({ level: 'custom' })
      : values,
  blame: () => 'difficulty',
});

function prepare({ values }: Proposal): Prepared {
  if (values.has('position')) values.read('position', parsePosition);
  const isSquare = values.text('cells') === 'squares';
  checkBoard(values, isSquare);
  const names = ['level', ...FIGURES, 'difficulty', 'seed', 'lang'];
  const attributes = Object.fromEntries(names.map((name) => [name, values.optionalText(name)]));
  if (attributes.level === 'custom') attributes.level = undefined;
  if (attributes.difficulty === 'any') attributes.difficulty = undefined;
  attributes.tiling = isSquare ? undefined : 'hex';

  const show = (): void => {
    game.show(attributes);
    showCode(tagSamples('mine-sweeper', attributes));
    follow.closest('label')!.hidden = !isSquare;
    follow.checked = isSquare && values.isOn('follow') && !values.has('position');
    if (values.has('position')) state.pasteBox.replace(values.text('position'));
    showProbabilities();
  };
  return { puzzleId: JSON.stringify({ ...attributes, lang: undefined }), show };
}

function sizeOf(values: Values): Size {
  const level = values.text('level') as Preset | 'custom';
  if (level !== 'custom') return presets[level];
  const [width, height] = [values.number('width'), values.number('height')];
  const room = width * height - Math.min(width, 3) * Math.min(height, 3);
  if (values.number('mines') <= room) return { width, height, mines: values.number('mines') };
  throw new FieldError('mines', `give at most ${room}, to leave room for the first click`);
}

/** Throws if the mines don't fit, or if the difficulty is plainly out of their reach. */
function checkBoard(values: Values, isSquare: boolean): void {
  const { width, height, mines } = sizeOf(values);
  const difficulty = values.text('difficulty') as Difficulty | 'any';
  if (difficulty === 'any') return;
  if (isSquare) newGame({ width, height, mines, difficulty });
  else newTilingGame({ tiling: hexTiling({ width, height }), mines, difficulty });
}

function showProbabilities(): void {
  const position = state.shown.optionalText('position');
  if (position) card.show(parsePosition(position));
  else if (!follow.checked) card.say();
  else if (element.status === 'playing') card.show(element.position);
  else card.say(NO_PROBABILITIES[element.status]);
}

function choosePosition(position: string | undefined, isFollowing: boolean): void {
  follow.checked = isFollowing;
  state.amend({ position, follow: isFollowing || undefined });
  showProbabilities();
}

function useText(text: string): void {
  // First, so that an error stands alone.
  choosePosition(undefined, false);
  parsePosition(text);
  // A link with a damaged position leaves the page with no board.
  if (state.hasBoard) choosePosition(text, false);
  else void state.go({ position: text });
}

follow.addEventListener('change', () => {
  state.pasteBox.alert.textContent = '';
  choosePosition(undefined, follow.checked);
});
onChangeOf('board', () => {
  if (follow.checked) showProbabilities();
});
onChangeOf('text', () => {
  const position = state.shown.optionalText('position');
  if (position && !state.pasteBox.holds(position)) choosePosition(undefined, false);
});
game.reportTo(state, 'minesweeper-move', 'minesweeper-reset');
state.start();
