// The picture that a Tiled map names: a tile of floor, and then one of wall.

import { create } from '../shared/dom.js';

/** The default of `toTiled`. */
const TILE_SIZE = 32;
const COLORS = ['#f1f3f7', '#1f2328'];

export function tilePicture(): Promise<Blob> {
  const canvas = create('canvas', { width: COLORS.length * TILE_SIZE, height: TILE_SIZE });
  const context = canvas.getContext('2d')!;
  for (const [index, color] of COLORS.entries()) {
    context.fillStyle = color;
    context.fillRect(index * TILE_SIZE, 0, TILE_SIZE, TILE_SIZE);
  }
  return new Promise((resolve) => {
    canvas.toBlob((blob) => {
      resolve(blob!);
    });
  });
}
