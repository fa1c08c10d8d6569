// The Minesweeper page: a game on squares or hexagons, and the probabilities of a position.

import {
  format,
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
import { begin, rememberOn } from '../shared/game.js';
import { PasteBox } from '../shared/paste.js';
import { PageState, type Proposal } from '../shared/state.js';
import { FieldError, type Values } from '../shared/values.js';
import { Odds } from './odds.js';

const FIGURES = ['width', 'height', 'mines'];
const NO_ODDS = {
  ready: 'There is no risk yet: the first click is always safe.',
  won: 'The game is won.',
  lost: 'The game is over.',
};

defineMinesweeper();
const element = create('mine-sweeper');
const odds = new Odds();
const follow = find('follow', HTMLInputElement);
const state = new PageState({
  label: 'Laying the mines',
  prepare,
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

function prepare({ values, cause, changed, remembered }: Proposal): () => void {
  if (values.has('position')) values.read('position', parsePosition);
  const isSquare = values.text('cells') === 'squares';
  checkBoard(values, isSquare);
  const names = ['level', ...FIGURES, 'difficulty', 'seed', 'lang'];
  const attributes = Object.fromEntries(names.map((name) => [name, values.optionalText(name)]));
  if (attributes.level === 'custom') attributes.level = undefined;
  if (attributes.difficulty === 'any') attributes.difficulty = undefined;
  attributes.tiling = isSquare ? undefined : 'hex';
  const isSameGame = cause === 'field' && changed.every((name) => name === 'lang');
  return () => {
    begin(element, attributes, isSameGame ? element.save() : remembered);
    find('game').replaceChildren(element);
    showCode(tagSamples('mine-sweeper', attributes));
    follow.closest('label')!.hidden = !isSquare;
    follow.checked = isSquare && values.isOn('follow') && !values.has('position');
    if (values.has('position')) pasted.box.value = values.text('position');
    showOdds();
  };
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

function showOdds(): void {
  const position = state.shown.optionalText('position');
  if (position) odds.weigh(parsePosition(position));
  else if (!follow.checked) odds.say();
  else if (element.status === 'playing') odds.weigh(element.position);
  else odds.say(NO_ODDS[element.status]);
}

function chooseOdds(position: string | undefined, isFollowing: boolean): void {
  follow.checked = isFollowing;
  find('paste-error').textContent = '';
  state.amend({ position, follow: isFollowing || undefined });
  showOdds();
}

const pasted = new PasteBox((text) => {
  // First, so that an error stands alone.
  chooseOdds(undefined, false);
  chooseOdds(format(parsePosition(text)), false);
});
follow.addEventListener('change', () => {
  chooseOdds(undefined, follow.checked);
});
for (const event of ['minesweeper-move', 'minesweeper-reset']) {
  element.addEventListener(event, () => {
    if (follow.checked) showOdds();
  });
}
rememberOn(element, 'minesweeper-move', 'minesweeper-reset');
state.start();
