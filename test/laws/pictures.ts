import { describe, expect, it } from 'vitest';

/** Every value of an attribute, in order. */
export function attribute(svg, name) {
  return Array.from(svg.matchAll(new RegExp(` ${name}="([^"]*)"`, 'g')), (match) => match[1]);
}

const paintsOf = (svg) => new Set([...attribute(svg, 'fill'), ...attribute(svg, 'stroke')]);
const viewWidthOf = (svg) => Number(attribute(svg, 'viewBox')[0].split(' ')[2]);

/** `drawerOf(side)` gives a function from options to the picture of a puzzle that grows with `side`. */
export function pictureLaws(name, drawerOf) {
  describe(`the picture of ${name}`, () => {
    const [small, draw] = [drawerOf(6), drawerOf(9)];
    /** The width of the first line that the theme's `lineWidth` changes, in the picture's units. */
    const lineOf = (picture, options) => {
      const [thin, thick] = [1.1, 1.2].map((lineWidth) =>
        attribute(picture({ ...options, theme: { lineWidth } }), 'stroke-width'),
      );
      return Number(thin.find((width, i) => width !== thick[i]));
    };

    it('is black, white and solid greys in print', () => {
      const svg = draw({ theme: 'print' });
      for (const paint of paintsOf(svg)) expect(paint).toMatch(/^(none|#000|#fff|#(..)\2\2)$/);
      expect(svg).not.toContain('opacity');
    });

    it('uses no colour but the ink and the paper of a theme', () => {
      const colors = (paper) => [...paintsOf(draw({ theme: { ink: 'gold', paper } })).add('none')];
      expect(colors('navy').sort()).toEqual(['gold', 'navy', 'none']);
      expect(colors('none').sort()).toEqual(['gold', 'none']);
      expect(colors(null).sort()).toEqual(['gold', 'none']);
    });

    it('keeps its colours under another font', () => {
      const svg = draw({ theme: { font: 'serif' } });
      expect(svg).toBe(draw({}).replace('system-ui, sans-serif', 'serif'));
    });

    it('keeps a colour or a font inside its attribute', () => {
      const text = '"/><script>&';
      const svg = draw({ theme: { ink: text, paper: text, font: text } });
      const plain = draw({ theme: { ink: 'TEXT', paper: 'TEXT', font: 'TEXT' } });
      expect(svg).toBe(plain.replaceAll('TEXT', '&#34;/&#62;&#60;script&#62;&#38;'));
    });

    it.each(['180mm', 300, '100%'])('has lines of one weight at any size, in %s', (width) => {
      const [first, second] = [small, draw].map(
        (picture) =>
          lineOf(picture, { width }) / viewWidthOf(picture({ width, theme: { lineWidth: 1.1 } })),
      );
      expect(first / second).toBeCloseTo(1, 2);
    });
  });
}
