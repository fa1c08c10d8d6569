// The tag of each engine.

import { defineElement, type AttributeKind } from '../shared/define.js';
import { ATTRIBUTES } from './attributes.js';
import { DigitGridController } from './controller.js';
import { cluesOf, playedOf, type Engine, type Move } from './engine.js';

/** `attributes` are those that the engine's `readOptions` adds. */
export function defineDigitGrid(
  engine: Engine,
  attributes: Readonly<Record<string, AttributeKind>>,
): void {
  defineElement(`${engine.name}-grid`, {
    attributes: { ...ATTRIBUTES, ...attributes },
    create: (host) => new DigitGridController(host, engine),
    getters: {
      game: ({ round }) => round?.game ?? null,
      status: ({ round }) => round?.status ?? null,
      puzzleCode: ({ round }) =>
        round ? engine.format(cluesOf(engine, round.game), { style: 'code' }) : null,
      gameCode: ({ round }) =>
        round ? engine.format(playedOf(engine, round.game), { style: 'code' }) : null,
    },
    methods: { play: ({ round }, move: Move) => round?.play(move) },
  });
}
