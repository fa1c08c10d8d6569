import { describe, expect, it } from 'vitest';
import { readLines } from '../../src/core/text/lines.js';
import { openStored } from '../../src/core/stored.js';
import { escapeXml } from '../../src/core/drawing/xml.js';
import { Cell, ParseError } from '../../src/index.js';

describe('Cell', () => {
  it('steps in the four directions', () => {
    const steps = [...'NESW'].map((direction) => String(new Cell(2, 3).step(direction)));
    expect(steps).toEqual(['2,2', '3,3', '2,4', '1,3']);
  });

  it('equals any point at its place, and has no negative zero', () => {
    expect(new Cell(1, 2).equals({ x: 1, y: 2 })).toBe(true);
    expect(new Cell(1, 2).equals([1, 2])).toBe(false);
    expect(new Cell(-0, 0)).toStrictEqual(new Cell(0, 0));
  });

  it('says what it expected and what came', () => {
    expect(() => new Cell(0.5, 0)).toThrow(RangeError);
    expect(() => new Cell(0, '1')).toThrow(TypeError);
    expect(() => new Cell(0, 0).step('up')).toThrow(
      'direction must be one of N, E, S, W, received "up"',
    );
  });
});

describe('readLines', () => {
  it('numbers lines whatever their ends', () => {
    const lines = [...readLines('\ufeffa \r\n\r b\u00a0c\n\nd')];
    expect(lines.map(({ number, text }) => `${number}:${text}`)).toEqual([
      '1:a',
      '2:',
      '3: b c',
      '4:',
      '5:d',
    ]);
  });

  it('refuses what is not text, or is past the limit', () => {
    expect(() => readLines(5).next()).toThrow(TypeError);
    expect(() => readLines('.'.repeat(2 ** 27 + 1)).next()).toThrow(/128 MiB/);
  });
});

it('gives a ParseError its place and cause', () => {
  expect(new ParseError('odd', 2, 3)).toMatchObject({
    name: 'ParseError',
    message: 'line 2, column 3: odd',
    cause: 'odd',
    line: 2,
    column: 3,
  });
});

it('refuses another stored format, and a newer version by name', () => {
  expect(() => openStored({ format: 'b', version: 1 }, 'a', 1)).toThrow('format must be "a"');
  expect(() => openStored({ format: 'a', version: 2 }, 'a', 1)).toThrow('a version 2 is newer');
});

it('keeps text text in XML', () => {
  expect(escapeXml('<a b="c">&\0\ud800🎲')).toBe('&#60;a b=&#34;c&#34;&#62;&#38;\ufffd\ufffd🎲');
});
