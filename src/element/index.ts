// Pages with no bundler load this file by its path, so the path stays.

export { defineMinesweeper } from './minesweeper/index.js';
