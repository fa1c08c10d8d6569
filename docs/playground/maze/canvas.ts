// A maze on a canvas, where a frame of an animation paints only what is new. The SVG of a large maze
// would take too long to draw for each frame.

import type { Point } from 'puzzle-engines';
import type { Mask, Maze, WallEdit } from 'puzzle-engines/maze';
import { create } from '../shared/dom.js';

const [INK, PAPER] = ['#1f2328', '#fff'];

export class MazeCanvas {
  readonly element = create('canvas', { role: 'img', ariaLabel: 'The maze so far' });
  private readonly context = this.element.getContext('2d')!;
  private readonly side: number;
  private readonly wall: number;
  /** A maze builds it anew each time that it is asked. */
  private readonly pattern: Mask;

  constructor(private readonly maze: Maze) {
    this.pattern = maze.pattern;
    this.side = Math.max(8, Math.floor(1200 / Math.max(maze.width, maze.height)));
    this.wall = Math.ceil(this.side / 10);
    this.element.width = maze.width * this.side + this.wall;
    this.element.height = maze.height * this.side + this.wall;
  }

  reset(): void {
    const { maze, context, element } = this;
    context.fillStyle = INK;
    context.fillRect(0, 0, element.width, element.height);
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) this.fill({ x, y }, PAPER);
    }
  }

  /** Paints a cell's floor, and the passages that lead east and south from it. */
  fill(cell: Point, color: string): void {
    const { maze, side, wall, context } = this;
    if (this.pattern.has(cell)) return;
    const [left, top, floor] = [cell.x * side + wall, cell.y * side + wall, side - wall];
    context.fillStyle = color;
    context.fillRect(left, top, maze.isOpen(cell, 'E') ? side : floor, floor);
    context.fillRect(left, top, floor, maze.isOpen(cell, 'S') ? side : floor);
  }

  edit({ cell, direction, open }: WallEdit): void {
    const { side, wall, context } = this;
    const left = (cell.x + Number(direction === 'E')) * side;
    const top = (cell.y + Number(direction === 'S')) * side;
    context.fillStyle = open ? PAPER : INK;
    if (direction === 'N' || direction === 'S')
      context.fillRect(left + wall, top, side - wall, wall);
    else context.fillRect(left, top + wall, wall, side - wall);
  }
}
