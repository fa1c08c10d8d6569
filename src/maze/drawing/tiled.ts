// A maze as a map in the JSON format of the Tiled editor, which many game engines load.

import { checkInteger, checkObject, checkString } from '../../core/check.js';
import type { Maze } from '../maze.js';
import { checkDrawable, lettersOf } from './picture.js';
import { tileMapOf, WALL } from './tile-map.js';

/**
 * The options of {@link toTiled}.
 *
 * @group Reading and writing
 */
export interface TiledOptions {
  /** The side of a tile, in pixels. The default is 32. */
  readonly tileSize?: number | undefined;
  /** Your picture of two tiles side by side, floor and then wall. The default is `'tiles.png'`. */
  readonly image?: string | undefined;
}

const FLOOR_ID = 1;
const WALL_ID = 2;
const OBJECT_NAMES: Readonly<Record<string, string>> = { S: 'entry', E: 'exit', G: 'goal' };

/**
 * The text of a Tiled JSON map (`.tmj`), with the tiles of {@link toTiles}. Its layer `maze` has 1 for
 * floor and 2 for wall, whose tile has the property `collides`. Its layer `ends` has the points
 * `entry`, `exit` and any other `goal`. The time and the text grow with the cells.
 *
 * @throws `RangeError` past 10 million cells, or for a wrong option.
 * @example
 * ```ts
 * import { parse, toTiled } from 'puzzle-engines/maze';
 *
 * const map = JSON.parse(toTiled(parse('D7'), { tileSize: 16 }));
 * map.layers[0].data.slice(5, 10); // → [2, 1, 1, 1, 2]
 * ```
 * @group Reading and writing
 */
export function toTiled(maze: Maze, options: TiledOptions = {}): string {
  const { tileSize = 32, image = 'tiles.png' } = checkObject('options', options);
  const side = checkInteger('tileSize', tileSize, 1, 4096);
  const { columns: width, rows: height, tiles } = tileMapOf(checkDrawable(maze));
  const data = new Array<number>(tiles.length);
  for (let i = 0; i < tiles.length; i++) data[i] = tiles[i] === WALL ? WALL_ID : FLOOR_ID;
  const objects = lettersOf(maze)
    .reverse()
    .map(([{ x, y }, letter], i) => ({
      id: i + 1,
      name: OBJECT_NAMES[letter],
      type: '',
      point: true,
      x: (2 * x + 1.5) * side,
      y: (2 * y + 1.5) * side,
      width: 0,
      height: 0,
      rotation: 0,
      visible: true,
    }));
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const tileset = {
    firstgid: FLOOR_ID,
    name: 'maze',
    image: checkString('image', image),
    imagewidth: 2 * side,
    imageheight: side,
    tilewidth: side,
    tileheight: side,
    tilecount: 2,
    columns: 2,
    margin: 0,
    spacing: 0,
    tiles: [{ id: 1, properties: [{ name: 'collides', type: 'bool', value: true }] }],
  };
  return JSON.stringify({
    type: 'map',
    version: '1.10',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: side,
    tileheight: side,
    nextlayerid: 3,
    nextobjectid: objects.length + 1,
    tilesets: [tileset],
    layers: [
      { id: 1, name: 'maze', type: 'tilelayer', ...layer, width, height, data },
      { id: 2, name: 'ends', type: 'objectgroup', ...layer, draworder: 'topdown', objects },
    ],
  });
}
