import { expect, it } from 'vitest';
import { picture } from '../../docs/pictures/minesweeper.js';

it("keeps the README's picture current", async () => {
  await expect(picture).toMatchFileSnapshot('../../docs/pictures/minesweeper.svg');
});
