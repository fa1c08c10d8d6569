import { expect, it } from 'vitest';
import { pictures } from '../../docs/pictures/tilings.js';

it.each(Object.entries(pictures))('the picture of %s is current', async (name, svg) => {
  await expect(svg).toMatchFileSnapshot(`../../docs/pictures/tiling-${name}.svg`);
});
