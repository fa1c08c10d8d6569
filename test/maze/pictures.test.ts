import { expect, it } from 'vitest';
import { pictures } from '../../docs/pictures/maze.js';

it.each(Object.entries(pictures))('the picture of %s is current', async (name, svg) => {
  await expect(svg).toMatchFileSnapshot(`../../docs/pictures/maze-${name}.svg`);
});
