/**
 * The values, errors and types that all engines share. Each engine has an import path of its own.
 *
 * @module puzzle-engines
 */

export type { BudgetOptions } from './core/budget.js';
export { Cell, type Point } from './core/cell.js';
export type { Direction } from './core/direction.js';
export type { AsyncOptions, Progress } from './core/driver.js';
export { GenerationError, ParseError } from './core/errors.js';
export type { DescribeOptions, Locale } from './core/locale.js';
export type { Seed } from './core/random.js';
export type { Stored } from './core/stored.js';
export type { Theme } from './core/drawing/pen.js';
export type { SvgOptions } from './core/drawing/svg.js';
export { Chiffre, type DigitStatus } from './digits/chiffre.js';
export type { GameBase } from './core/game.js';
