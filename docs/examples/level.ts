// A dungeon with rooms and wide corridors, as a map for the Tiled editor.
// Usage: node level.js [seed] > level.tmj
// The map names tiles.png, your picture of two 16×16 tiles side by side: the floor, then the wall.

import { generate, toTiled } from 'puzzle-engines/maze';

const { puzzle, rooms } = generate({
  width: 24,
  height: 16,
  rooms: { count: 7, min: 3, max: 5 },
  // A few loops give the player a way around a monster.
  braid: 0.3,
  ends: 'farthest',
  seed: process.argv[2] ?? 'level 1',
});

// The layer `ends` has the entry and the exit, and the layer `rooms` has rectangles to furnish.
console.log(toTiled(puzzle, { corridor: 3, wall: 1, pillars: false, rooms, tileSize: 16 }));
