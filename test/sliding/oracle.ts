// The puzzle done naively, on plain arrays. It shares no code with the library.

const STEPS = { L: [-1, 0], R: [1, 0], D: [0, 1], U: [0, -1] };

/** The tiles after one move of the blank, or null if it would leave the board. */
export function moved(tiles, width, move) {
  const blank = tiles.indexOf(0);
  const x = (blank % width) + STEPS[move][0];
  const y = Math.floor(blank / width) + STEPS[move][1];
  if (x < 0 || x >= width || y < 0 || y >= tiles.length / width) return null;
  const next = [...tiles];
  next[blank] = tiles[y * width + x];
  next[y * width + x] = 0;
  return next;
}

export function played({ tiles, width }, moves) {
  let now = tiles;
  for (const move of moves) now = moved(now, width, move);
  return now;
}

/** The distance of every board within `radius` moves of `centre`, keyed by its tiles joined. */
export function distancesFrom({ tiles, width }, radius = Infinity) {
  const distances = new Map([[tiles.join(), 0]]);
  for (let level = [tiles], depth = 1; level.length > 0 && depth <= radius; depth++) {
    level = level
      .flatMap((board) => [...'LRDU'].map((move) => moved(board, width, move)))
      .filter((next) => next && !distances.has(next.join()) && distances.set(next.join(), depth));
  }
  return distances;
}

/** The length of a shortest solution, by iterative deepening on plain Manhattan distance. */
export function distanceBetween({ tiles, width }, goal) {
  const homes = tiles.map((_, tile) => goal.tiles.indexOf(tile));
  const away = (tile, cell) =>
    Math.abs((cell % width) - (homes[tile] % width)) +
    Math.abs(Math.floor(cell / width) - Math.floor(homes[tile] / width));
  function isWithin(board, movesLeft, undo) {
    const least = board.reduce((sum, tile, cell) => sum + (tile && away(tile, cell)), 0);
    if (least === 0 || least > movesLeft) return least === 0;
    return [...'LRDU'].some((move, i) => {
      const next = move !== undo && moved(board, width, move);
      return next && isWithin(next, movesLeft - 1, 'RLUD'[i]);
    });
  }
  let length = 0;
  while (!isWithin([...tiles], length)) length++;
  return length;
}
