// A page with <mine-sweeper> on the tiling of this run, and that tiling's engine.

import { inject } from 'vitest';
import * as squares from '../../../../dist/minesweeper/index.js';
import * as tilings from '../../../../dist/minesweeper/tilings/index.js';
import { hexTiling } from '../../../../dist/tilings/index.js';
import { host as hostAny } from '../host.js';

export const isHex = inject('tiling') === 'hex';
export const engine = isHex ? tilings : squares;

export const SEEDED = `<mine-sweeper tiling="${inject('tiling')}" level="intermediate" seed="7"></mine-sweeper>`;
export const START = { x: 8, y: 8 };
const SIZE = squares.presets.intermediate;

export const host = (body = SEEDED, options = {}) =>
  hostAny(body.replaceAll(/<mine-sweeper(?! tiling)/g, `$& tiling="${inject('tiling')}"`), options);

export const optionsOf = ({ width, height, ...others }) =>
  isHex ? { tiling: hexTiling({ width, height }), ...others } : { width, height, ...others };
export const placeOf = (at, width = SIZE.width) => (isHex ? at.y * width + at.x : at);
export const cellOf = (place) =>
  isHex ? { x: place % SIZE.width, y: Math.floor(place / SIZE.width) } : place;

export function touches(a, b) {
  const acrossOf = ({ x, y }) => x + (isHex ? (y % 2) / 2 : 0);
  return a.y === b.y
    ? Math.abs(a.x - b.x) === 1
    : Math.abs(a.y - b.y) === 1 && Math.abs(acrossOf(a) - acrossOf(b)) <= 1;
}

const { puzzle } = engine.generate({ ...optionsOf(SIZE), seed: 7, start: placeOf(START) });
/** The mines that SEEDED lays for a first click on START. */
export const board = {
  ...SIZE,
  json: puzzle.toJSON(),
  isMine: (at) => puzzle.isMine(placeOf(at)),
  numberAt: (at) => puzzle.numberAt(placeOf(at)),
};

export async function positionOn(page) {
  const json = await page.locator('mine-sweeper').evaluate((it) => it.position.toJSON());
  return (isHex ? tilings.TilingPosition : squares.Position).fromJSON(json);
}

export const read = (page, property) =>
  page.locator('mine-sweeper').evaluate((element, name) => element[name], property);
export const setAttribute = (page, name, value) =>
  page
    .locator('mine-sweeper')
    .evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

/** Returns a function that gives the element's events so far, as the document hears them. */
export async function recordEvents(page) {
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['start', 'move', 'win', 'loss', 'reset']) {
      document.addEventListener(`minesweeper-${type}`, ({ detail }) => {
        window.heard.push({ type, ...JSON.parse(JSON.stringify(detail)) });
      });
    }
  });
  return () => page.evaluate(() => window.heard);
}
