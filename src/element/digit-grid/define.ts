// The tag of each engine.

import { defineElement, type AttributeKind } from '../shared/define.js';
import { ATTRIBUTES } from './attributes.js';
import { DigitGridController } from './controller.js';
import { cluesOf, playedOf, type DigitEngine, type Move } from './engine.js';

/** `attributes` are those that the engine's `readOptions` adds. */
export function defineDigitGrid(
  engine: DigitEngine,
  attributes: Readonly<Record<string, AttributeKind>>,
): void {
  defineElement(`${engine.name}-grid`, {
    attributes: { ...ATTRIBUTES, ...attributes },
    create: (host) => new DigitGridController(host, engine),
    getters: {
      game: ({ current }) => current?.game ?? null,
      status: ({ current }) => current?.status ?? null,
      puzzleCode: ({ current }) =>
        current ? engine.format(cluesOf(engine, current.game), { style: 'code' }) : null,
      gameCode: ({ current }) =>
        current ? engine.format(playedOf(engine, current.game), { style: 'code' }) : null,
    },
    methods: { play: ({ current }, move: Move) => current?.play(move) },
  });
}
