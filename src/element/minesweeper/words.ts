// Everything that the element says, in English and French.

import type { Rule } from '../../minesweeper/index.js';
import {
  english,
  french,
  SHARED_WORDS,
  type Control,
  type Dictionary,
  type SharedWords,
} from '../shared/words.js';
import type { Face, Mark } from './face.js';
import type { MinesweeperTiling } from './interface.js';

export interface Words extends SharedWords {
  readonly name: Readonly<Record<MinesweeperTiling, string>>;
  readonly size: (width: number, height: number, mines: number) => string;
  readonly minesLeft: string;
  readonly flagMode: string;
  readonly goal: Readonly<Record<MinesweeperTiling, string>>;
  readonly promise: Readonly<Record<'noGuess' | 'ordinary', string>>;
  readonly controls: readonly Control[];
  readonly hinting: Control;
  readonly number: (mines: number) => string;
  readonly faces: Readonly<Record<Exclude<Face, number>, string>>;
  readonly marks: Readonly<Record<Mark, string>>;
  readonly rules: Readonly<Record<Rule, string>>;
  readonly ready: string;
  readonly laying: string;
  readonly started: string;
  readonly restored: string;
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
}

const ENGLISH: Words = {
  ...SHARED_WORDS.en,
  name: { square: 'Minesweeper', hex: 'Minesweeper on hexagons' },
  size: (width, height, mines) =>
    `${english(height, 'row')}, ${english(width, 'column')}, ${english(mines, 'mine')}`,
  minesLeft: 'Mines left',
  flagMode: 'Flag',
  goal: {
    square:
      'Open every cell that hides no mine. A number counts the mines in the eight cells around it.',
    hex: 'Open every cell that hides no mine. A number counts the mines in the six cells around it. Even rows lie half a cell to the right.',
  },
  promise: {
    noGuess: 'The first click is always safe, and logic is enough for the rest.',
    ordinary: 'The first click is always safe, but later you may have to guess.',
  },
  controls: [
    ['Open', 'Click or tap a cell, or press Enter or Space.'],
    [
      'Flag',
      'Right-click, press and hold, or press F. While the Flag button is on, a click flags.',
    ],
    ['Open around', 'Click a number that has all its flags.'],
  ],
  hinting: ['Hint', 'The button or H rings a safe cell, and frames the numbers that prove it.'],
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
    guess: 'the best guess',
  },
  rules: {
    single: 'Single number rule.',
    pair: 'Pair rule.',
    frontier: 'Frontier rule.',
    count: 'Mine count rule.',
  },
  ready: 'Open any cell to start.',
  laying: 'Laying the mines…',
  started: 'The first cell is open. Your move.',
  restored: 'Your game is back where you left it.',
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
  guess: (percent) => `no cell is certain, and this is the best guess, with a ${percent}% risk.`,
  noHint: 'No certain cell was found in time.',
  ordinaryBoard: 'No guess-free board was found in time. This one may need a guess.',
};

const FRENCH: Words = {
  ...SHARED_WORDS.fr,
  name: { square: 'Démineur', hex: 'Démineur sur hexagones' },
  size: (width, height, mines) =>
    `${french(height, 'ligne')}, ${french(width, 'colonne')}, ${french(mines, 'mine')}`,
  minesLeft: 'Mines restantes',
  flagMode: 'Drapeau',
  goal: {
    square:
      'Ouvrez toutes les cases sans mine. Un chiffre compte les mines des huit cases qui l’entourent.',
    hex: 'Ouvrez toutes les cases sans mine. Un chiffre compte les mines des six cases qui l’entourent. Les lignes paires sont décalées d’une demi-case vers la droite.',
  },
  promise: {
    noGuess: 'Le premier clic est toujours sûr, et la logique suffit pour la suite.',
    ordinary: 'Le premier clic est toujours sûr, mais il faudra peut-être deviner ensuite.',
  },
  controls: [
    ['Ouvrir', 'Cliquez ou touchez une case, ou appuyez sur Entrée ou Espace.'],
    [
      'Drapeau',
      'Clic droit, appui long ou touche F. Si le bouton Drapeau est activé, un clic suffit.',
    ],
    ['Ouvrir autour', 'Cliquez sur un chiffre qui a tous ses drapeaux.'],
  ],
  hinting: [
    'Indice',
    'Le bouton ou H entoure une case sûre et encadre les chiffres qui le prouvent.',
  ],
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
    guess: 'le meilleur pari',
  },
  rules: {
    single: 'Règle du chiffre seul.',
    pair: 'Règle de la paire.',
    frontier: 'Règle de la frontière.',
    count: 'Règle du total des mines.',
  },
  ready: 'Ouvrez une case pour commencer.',
  laying: 'Pose des mines…',
  started: 'La première case est ouverte. À vous de jouer.',
  restored: 'Votre partie reprend où vous l’aviez laissée.',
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
    `aucune case n’est certaine, et celle-ci est le meilleur pari (${percent}\u00a0% de risque).`,
  noHint: 'Aucune case certaine n’a été trouvée à temps.',
  ordinaryBoard:
    'Aucune grille sans hasard n’a été trouvée à temps. Avec celle-ci, il faudra peut-être deviner.',
};

export const WORDS: Dictionary<Words> = { en: ENGLISH, fr: FRENCH };

export function nameOfFace(face: Face, words: Words): string {
  return typeof face === 'number' ? words.number(face) : words.faces[face];
}
