// The pages of the playground. Each is a folder with a page.html, a main.ts and maybe a style.css.

export interface Page {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
}

export const ENGINE_PAGES: readonly Page[] = [
  {
    name: 'minesweeper',
    title: 'Minesweeper',
    summary: 'Play a board that never needs a guess, and see the exact odds of any position.',
  },
  {
    name: 'sudoku',
    title: 'Sudoku',
    summary: 'Play a graded puzzle, take a drawn hint, and follow the reasoning to the end.',
  },
  {
    name: 'variants',
    title: 'Variants',
    summary: 'Play a killer, or mix thermometers, arrows and dots, and see each step explained.',
  },
  {
    name: 'tectonic',
    title: 'Tectonic',
    summary: 'Generate a grid or draw your own zones, play in four inks, and save the game.',
  },
  {
    name: 'maze',
    title: 'Maze',
    summary: 'Watch eleven algorithms carve, make a round maze or a level, and audit a file.',
  },
  {
    name: 'sliding',
    title: 'Sliding',
    summary: 'Slide the tiles home, then see how a queue, a stack and an optimal search do it.',
  },
];

export const HOME: Page = {
  name: 'home',
  title: 'Puzzles that explain themselves',
  summary:
    'Play each engine in your browser, then take the few lines of code that made the puzzle.',
};
