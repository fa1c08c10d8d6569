// A maze as a map in the JSON format of the Tiled editor, which many game engines load.

import type { Point } from '../../core/cell.js';
import { checkArray, checkInteger, checkString } from '../../core/check.js';
import { checkOptions } from '../../core/options.js';
import type { Area } from '../area.js';
import type { Maze } from '../maze.js';
import { lettersOf } from './picture.js';
import { tilesOf, toTiles, type TileOptions } from './tiles.js';

/**
 * The options of {@link toTiled}.
 *
 * @group Reading and writing
 */
export interface TiledOptions extends TileOptions {
  /** The side of a tile, in pixels. The default is 32. */
  readonly tileSize?: number | undefined;
  /** Your picture of two tiles side by side, floor and then wall. The default is `'tiles.png'`. */
  readonly image?: string | undefined;
  /** The rooms that {@link generate} gave. They become the rectangles of a layer named `rooms`. */
  readonly rooms?: readonly Area[] | undefined;
}

const FLOOR_ID = 1;
const WALL_ID = 2;
const OBJECT_NAMES: Readonly<Record<string, string>> = { S: 'entry', E: 'exit', G: 'goal' };

/**
 * Exports a maze as a JSON map (`.tmj`) for the Tiled editor and the game engines that load one, with
 * the tiles of {@link toTiles}. Its layer `maze` has 1 for floor and 2 for wall, whose tile has the
 * property `collides`. Its layer `ends` has the points `entry`, `exit` and any other `goal`. The
 * time and the text grow with the cells.
 *
 * @throws `RangeError` past 10 million cells or 50 million tiles, or for a wrong option.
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
  checkOptions(options, { tileSize: true, image: true, rooms: true });
  const { tileSize = 32, image = 'tiles.png' } = options;
  const side = checkInteger('tileSize', tileSize, 1, 4096);
  const rows = toTiles(maze, options);
  const [width, height] = [rows[0]!.length, rows.length];
  const data = new Array<number>(width * height);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) data[y * width + x] = row[x] === 1 ? WALL_ID : FLOOR_ID;
  });

  const pixelsOf = (place: Point | Area): Area => {
    const { x, y, width, height } = tilesOf(place, options);
    return { x: x * side, y: y * side, width: width * side, height: height * side };
  };
  let nextId = 1;
  const objectOf = (name: string, shape: object): object => ({
    id: nextId++,
    name,
    type: '',
    ...shape,
    rotation: 0,
    visible: true,
  });
  const ends = lettersOf(maze)
    .reverse()
    .map(([cell, letter]) => {
      const { x, y, width, height } = pixelsOf(cell);
      const centre = { x: x + width / 2, y: y + height / 2, width: 0, height: 0 };
      return objectOf(OBJECT_NAMES[letter]!, { point: true, ...centre });
    });
  const groups = [{ name: 'ends', objects: ends }];
  if (options.rooms !== undefined) {
    const rooms = checkArray('rooms', options.rooms) as readonly Area[];
    groups.push({ name: 'rooms', objects: rooms.map((room) => objectOf('room', pixelsOf(room))) });
  }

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
    nextlayerid: groups.length + 2,
    nextobjectid: nextId,
    tilesets: [tileset],
    layers: [
      { id: 1, name: 'maze', type: 'tilelayer', ...layer, width, height, data },
      ...groups.map(({ name, objects }, i) => ({
        id: i + 2,
        name,
        type: 'objectgroup',
        ...layer,
        draworder: 'topdown',
        objects,
      })),
    ],
  });
}
