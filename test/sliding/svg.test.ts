import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { picture, PICTURE_PATH } from '../../docs/pictures/sliding.js';
import { hint, parse, toSvg } from '../../src/sliding/index.js';

const board = parse('1 2 3/0 5 6/4 7 8');

it('draws each tile in reading order, and no blank', () => {
  const numbers = [...toSvg(board).matchAll(/<text[^>]*>(\d+)</g)].map(([, tile]) => tile);
  expect(numbers.join('')).toBe('12356478');
});

it('underlines the tiles at home, and points the way of a hinted tile', () => {
  expect(toSvg(board, { goal: 'blank-last' }).match(/h16"/g)).toHaveLength(5);
  expect(toSvg(board, { step: hint(board).step })).toContain('translate(24 72) rotate(270)');
});

it('keeps a title text', () => {
  expect(toSvg(board, { title: '<script>' })).toContain('<title>&#60;script&#62;</title>');
});

it('is current in the manual', () => {
  expect(readFileSync(PICTURE_PATH, 'utf8')).toBe(picture());
});
