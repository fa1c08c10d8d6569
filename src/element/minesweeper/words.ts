// Everything that the element says, in English and French.

import type { Locale, Point } from '../../index.js';
import type { Rule } from '../../minesweeper/index.js';
import type { Face, Mark } from './face.js';

export interface Words {
  readonly locale: Locale;
  readonly grid: (width: number, height: number, mines: number) => string;
  readonly minesLeft: string;
  readonly time: string;
  readonly flagMode: string;
  readonly hint: string;
  readonly newGame: string;
  readonly restart: string;
  readonly help: string;
  readonly close: string;
  readonly helpTitle: string;
  readonly goal: string;
  readonly controls: readonly (readonly [action: string, how: string])[];
  /** A cell's place, then what there is to say of it. */
  readonly at: (cell: Point, what: string) => string;
  readonly number: (mines: number) => string;
  readonly faces: Readonly<Record<Exclude<Face, number>, string>>;
  readonly marks: Readonly<Record<Mark, string>>;
  readonly rules: Readonly<Record<Rule, string>>;
  readonly ready: string;
  readonly opened: (cells: number) => string;
  readonly flagged: (minesLeft: number) => string;
  readonly unflagged: (minesLeft: number) => string;
  readonly flagBlocks: string;
  readonly chordNeeds: (flags: number) => string;
  readonly nothingToDo: string;
  readonly won: (seconds: number) => string;
  readonly lost: string;
  readonly firstClick: string;
  readonly liftFlag: string;
  readonly guess: (percent: number) => string;
  readonly noHint: string;
  readonly ordinaryBoard: string;
  readonly badAttribute: (cause: string) => string;
}

/** Something to say, kept as a function so that it follows a change of language. */
export type Phrase = (words: Words) => string;

const english = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
const french = (count: number, noun: string): string =>
  `${count} ${Math.abs(count) < 2 ? noun : noun.replace(/\S+/g, '$&s')}`;

const ENGLISH: Words = {
  locale: 'en',
  grid: (width, height, mines) =>
    `Minesweeper, ${english(height, 'row')}, ${english(width, 'column')}, ${english(mines, 'mine')}`,
  minesLeft: 'Mines left',
  time: 'Time',
  flagMode: 'Flag',
  hint: 'Hint',
  newGame: 'New game',
  restart: 'Restart',
  help: 'Help',
  close: 'Close',
  helpTitle: 'How to play',
  goal: 'Open every cell that hides no mine. A number counts the mines in the eight cells around it. The first click is always safe, and logic is enough for the rest.',
  controls: [
    ['Open', 'Click or tap a cell, or press Enter or Space.'],
    [
      'Flag',
      'Right-click, press and hold, or press F. While the Flag button is on, a click flags.',
    ],
    ['Open around', 'Click a number that has all its flags.'],
    ['Move', 'Arrow keys. Home and End go to the ends of the row, or with Ctrl to the corners.'],
    ['Hint', 'The button or H rings a safe cell, and frames the numbers that prove it.'],
  ],
  at: ({ x, y }, what) => `Row ${y + 1}, column ${x + 1}: ${what}`,
  number: (mines) => (mines === 0 ? 'empty' : `${english(mines, 'mine')} nearby`),
  faces: {
    covered: 'covered',
    flagged: 'flagged',
    mine: 'mine',
    exploded: 'exploded mine',
    'wrong-flag': 'wrong flag',
  },
  marks: {
    hint: 'safe by the hint',
    proof: 'proves the hint',
    deduced: 'a mine by the hint',
    guess: 'the safest guess',
  },
  rules: {
    single: 'Single number rule.',
    pair: 'Pair rule.',
    frontier: 'Frontier rule.',
    count: 'Mine count rule.',
  },
  ready: 'Open any cell to start.',
  opened: (cells) => `Opened ${english(cells, 'cell')}.`,
  flagged: (minesLeft) => `flagged. ${english(minesLeft, 'mine')} left.`,
  unflagged: (minesLeft) => `flag removed. ${english(minesLeft, 'mine')} left.`,
  flagBlocks: 'flagged. Remove the flag to open it.',
  chordNeeds: (flags) => `needs exactly ${english(flags, 'flag')} around it.`,
  nothingToDo: 'nothing left to open here.',
  won: (seconds) => `You won in ${english(seconds, 'second')}!`,
  lost: 'a mine. You lost.',
  firstClick: 'First click rule. The first cell opened is always safe.',
  liftFlag: 'Remove its flag first.',
  guess: (percent) => `no cell is certain, and this is the safest guess, with a ${percent}% risk.`,
  noHint: 'No certain cell was found in time.',
  ordinaryBoard: 'No guess-free board was found in time. This one may need a guess.',
  badAttribute: (cause) => `These settings can’t be used: ${cause}.`,
};

const FRENCH: Words = {
  locale: 'fr',
  grid: (width, height, mines) =>
    `Démineur, ${french(height, 'ligne')}, ${french(width, 'colonne')}, ${french(mines, 'mine')}`,
  minesLeft: 'Mines restantes',
  time: 'Temps',
  flagMode: 'Drapeau',
  hint: 'Indice',
  newGame: 'Rejouer',
  restart: 'Recommencer',
  help: 'Aide',
  close: 'Fermer',
  helpTitle: 'Comment jouer',
  goal: 'Ouvrez toutes les cases sans mine. Un chiffre compte les mines des huit cases qui l’entourent. Le premier clic est toujours sûr, et la logique suffit pour la suite.',
  controls: [
    ['Ouvrir', 'Cliquez ou touchez une case, ou appuyez sur Entrée ou Espace.'],
    [
      'Drapeau',
      'Clic droit, appui long ou touche F. Si le bouton Drapeau est activé, un clic suffit.',
    ],
    ['Ouvrir autour', 'Cliquez sur un chiffre qui a tous ses drapeaux.'],
    ['Se déplacer', 'Flèches. Début et Fin mènent aux bouts de la ligne, ou avec Ctrl aux coins.'],
    ['Indice', 'Le bouton ou H entoure une case sûre et encadre les chiffres qui le prouvent.'],
  ],
  at: ({ x, y }, what) => `Ligne ${y + 1}, colonne ${x + 1}\u00a0: ${what}`,
  number: (mines) => (mines === 0 ? 'vide' : french(mines, 'mine voisine')),
  faces: {
    covered: 'couverte',
    flagged: 'drapeau',
    mine: 'mine',
    exploded: 'mine explosée',
    'wrong-flag': 'drapeau erroné',
  },
  marks: {
    hint: 'sûre d’après l’indice',
    proof: 'prouve l’indice',
    deduced: 'minée d’après l’indice',
    guess: 'le choix le moins risqué',
  },
  rules: {
    single: 'Règle du chiffre seul.',
    pair: 'Règle de la paire.',
    frontier: 'Règle de la frontière.',
    count: 'Règle du total des mines.',
  },
  ready: 'Ouvrez une case pour commencer.',
  opened: (cells) => `${french(cells, 'case ouverte')}.`,
  flagged: (minesLeft) => `drapeau posé. ${french(minesLeft, 'mine restante')}.`,
  unflagged: (minesLeft) => `drapeau retiré. ${french(minesLeft, 'mine restante')}.`,
  flagBlocks: 'retirez le drapeau pour l’ouvrir.',
  chordNeeds: (flags) => `il faut exactement ${flags} drapeau${flags < 2 ? '' : 'x'} autour.`,
  nothingToDo: 'plus rien à ouvrir ici.',
  won: (seconds) => `Gagné en ${french(seconds, 'seconde')}\u00a0!`,
  lost: 'une mine. Perdu.',
  firstClick: 'Règle du premier clic. La première case ouverte est toujours sûre.',
  liftFlag: 'Retirez d’abord son drapeau.',
  guess: (percent) =>
    `aucune case n’est certaine, et celle-ci est la moins risquée (${percent}\u00a0%).`,
  noHint: 'Aucune case certaine n’a été trouvée à temps.',
  ordinaryBoard:
    'Aucune grille sans hasard n’a été trouvée à temps. Avec celle-ci, il faudra peut-être deviner.',
  badAttribute: (cause) => `Ces réglages sont inutilisables\u00a0: ${cause}.`,
};

/** French for `fr`, `fr-CA` and the like, and English for any other language tag. */
export function wordsFor(languageTag: string): Words {
  return /^\s*fr\b/i.test(languageTag) ? FRENCH : ENGLISH;
}

export function nameOfFace(face: Face, words: Words): string {
  return typeof face === 'number' ? words.number(face) : words.faces[face];
}
