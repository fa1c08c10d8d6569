// Naive answers about a maze, from `cells`, `walls` and `has` alone.

export const SIDES = [
  { direction: 'N', wall: 1, back: 4, dx: 0, dy: -1 },
  { direction: 'E', wall: 2, back: 8, dx: 1, dy: 0 },
  { direction: 'S', wall: 4, back: 1, dx: 0, dy: 1 },
  { direction: 'W', wall: 8, back: 2, dx: -1, dy: 0 },
];

export const key = ({ x, y }) => `${x},${y}`;
const beside = ({ x, y }, { dx, dy }) => ({ x: x + dx, y: y + dy });

export function positions({ width, height }) {
  return Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
}

export function neighbours(maze, cell) {
  return SIDES.filter(({ wall }) => !(maze.walls(cell) & wall))
    .map((side) => beside(cell, side))
    .filter((next) => maze.has(next));
}

/** By relaxing every passage until nothing changes: no queue. */
export function distancesFrom(maze, sources) {
  const moves = new Map(sources.map((cell) => [key(cell), 0]));
  const passages = positions(maze).flatMap((cell) =>
    neighbours(maze, cell).map((next) => [key(cell), key(next)]),
  );
  for (let hasChanged = true; hasChanged; passages.reverse()) {
    hasChanged = false;
    for (const [from, to] of passages) {
      if (!moves.has(from) || moves.get(to) <= moves.get(from) + 1) continue;
      moves.set(to, moves.get(from) + 1);
      hasChanged = true;
    }
  }
  return moves;
}

export const reachOf = (maze, cell) => Math.max(...distancesFrom(maze, [cell]).values());

export function countsOf(maze) {
  const moves = distancesFrom(maze, [maze.entry]);
  const cells = [...maze.cells()];
  const degrees = cells
    .filter((cell) => moves.has(key(cell)))
    .map((cell) => neighbours(maze, cell).length);
  return {
    reachable: degrees.length,
    deadEnds: degrees.filter((degree) => degree === 1).length,
    junctions: degrees.filter((degree) => degree > 2).length,
    loops: degrees.reduce((a, b) => a + b) / 2 - degrees.length + 1,
    unreachable: cells.length - degrees.length,
  };
}

/** Walls that disagree, and gaps in the border. */
export function wallFaults(maze) {
  return positions(maze).flatMap((cell) =>
    SIDES.filter((side) => {
      const next = beside(cell, side);
      const isClosedBeyond = !maze.has(next) || (maze.walls(next) & side.back) !== 0;
      return ((maze.walls(cell) & side.wall) !== 0) !== isClosedBeyond;
    }).map(({ direction }) => `${key(cell)} ${direction}`),
  );
}

/** The top left corners of the 3×3 areas that have all their 12 passages. */
export function openAreas(maze) {
  return positions(maze).filter((corner) => {
    const area = positions({ width: 3, height: 3 }).map(({ x, y }) => ({
      x: corner.x + x,
      y: corner.y + y,
    }));
    if (!area.every((cell) => maze.has(cell))) return false;
    const keys = area.map(key);
    const ways = area.flatMap((cell) => neighbours(maze, cell));
    return ways.filter((next) => keys.includes(key(next))).length === 24;
  });
}

export function avoidableDeadEnds(maze) {
  const inside = new Set([...maze.cells()].map(key));
  return [...maze.cells()].filter(
    (cell) =>
      neighbours(maze, cell).length === 1 &&
      SIDES.filter((side) => inside.has(key(beside(cell, side)))).length > 1,
  );
}

/** The cell at the end of a path, or null if it meets a wall. */
export function endOf(maze, from, path) {
  let cell = from;
  for (const letter of path) {
    const side = SIDES.find(({ direction }) => direction === letter);
    if (maze.walls(cell) & side.wall || !maze.has(beside(cell, side))) return null;
    cell = beside(cell, side);
  }
  return cell;
}

/** The keys of the cells that touch `start`, and so on, by the test `isFree`. */
export function patchOf(start, isFree) {
  const patch = new Map([[key(start), start]]);
  for (const cell of patch.values()) {
    for (const next of SIDES.map((side) => beside(cell, side))) {
      if (isFree(next) && !patch.has(key(next))) patch.set(key(next), next);
    }
  }
  return new Set(patch.keys());
}

/** The keys of the places around the shape, in a frame one cell wide. */
export function exteriorOf({ width, height, pattern }) {
  const isInFrame = ({ x, y }) => x >= -1 && x <= width && y >= -1 && y <= height;
  const isOnGrid = ({ x, y }) => x >= 0 && x < width && y >= 0 && y < height;
  return patchOf({ x: -1, y: -1 }, (at) => (isOnGrid(at) ? pattern.has(at) : isInFrame(at)));
}

export function borderOf(maze) {
  const exterior = exteriorOf(maze);
  return [...maze.cells()].filter((cell) =>
    SIDES.some((side) => exterior.has(key(beside(cell, side)))),
  );
}
