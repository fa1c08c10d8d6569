// Everything that the element says, in English and French.

import type { Complete } from '../shared/messages.js';
import {
  english,
  french,
  SHARED_WORDS,
  type Dictionary,
  type SharedWords,
} from '../shared/words.js';
import type { Face } from './face.js';
import type { MinesweeperMessages, MinesweeperTiling } from './messages.js';

export type MinesweeperWords = SharedWords & Complete<MinesweeperMessages<MinesweeperTiling>>;

const ENGLISH: MinesweeperWords = {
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
  hinting: [
    'Hint',
    'The button or H says where to look. Press it again for the rule, and once more for a safe cell.',
  ],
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
    safe: 'was certain to be safe',
  },
  ready: 'Open any cell to start.',
  laying: 'Laying the mines…',
  started: 'The first cell is open. Your move.',
  opened: (cells) => `Opened ${english(cells, 'cell')}.`,
  flagged: (minesLeft) => `flagged. ${english(minesLeft, 'mine')} left.`,
  unflagged: (minesLeft) => `flag removed. ${english(minesLeft, 'mine')} left.`,
  flagBlocks: 'flagged. Remove the flag to open it.',
  chordNeeds: (flags) => `needs exactly ${english(flags, 'flag')} around it.`,
  nothingToDo: 'nothing left to open here.',
  won: (seconds) => `You won in ${english(seconds, 'second')}!`,
  lost: 'a mine. You lost.',
  wasSafe: (cell) => `No guess was needed: ${cell} was safe.`,
  hadToGuess: 'No cell was certain, so you had to guess.',
  firstClick: 'First click rule. The first cell opened is always safe.',
  liftFlag: 'Remove its flag first.',
  step: () => undefined,
  guess: () => undefined,
  noHint: 'No certain cell was found in time.',
  ordinaryBoard: 'No guess-free board was found in time. This one may need a guess.',
  noBoard: 'No board of this size was found at this difficulty.',
};

const FRENCH: MinesweeperWords = {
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
    'Le bouton ou H dit où regarder. Appuyez de nouveau pour la règle, puis encore pour une case sûre.',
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
    safe: 'était sûre',
  },
  ready: 'Ouvrez une case pour commencer.',
  laying: 'Pose des mines…',
  started: 'La première case est ouverte. À vous de jouer.',
  opened: (cells) => `${french(cells, 'case ouverte')}.`,
  flagged: (minesLeft) => `drapeau posé. ${french(minesLeft, 'mine restante')}.`,
  unflagged: (minesLeft) => `drapeau retiré. ${french(minesLeft, 'mine restante')}.`,
  flagBlocks: 'retirez le drapeau pour l’ouvrir.',
  chordNeeds: (flags) => `il faut exactement ${flags} drapeau${flags < 2 ? '' : 'x'} autour.`,
  nothingToDo: 'plus rien à ouvrir ici.',
  won: (seconds) => `Gagné en ${french(seconds, 'seconde')}\u00a0!`,
  lost: 'une mine. Perdu.',
  wasSafe: (cell) => `Nul besoin de deviner\u00a0: ${cell} était sûre.`,
  hadToGuess: 'Aucune case n’était certaine, il fallait donc deviner.',
  firstClick: 'Règle du premier clic. La première case ouverte est toujours sûre.',
  liftFlag: 'Retirez d’abord son drapeau.',
  step: () => undefined,
  guess: () => undefined,
  noHint: 'Aucune case certaine n’a été trouvée à temps.',
  ordinaryBoard:
    'Aucune grille sans hasard n’a été trouvée à temps. Avec celle-ci, il faudra peut-être deviner.',
  noBoard: 'Aucune grille de cette taille n’a été trouvée à cette difficulté.',
};

export const WORDS: Dictionary<MinesweeperWords> = { en: ENGLISH, fr: FRENCH };

export function nameOfFace(face: Face, words: MinesweeperWords): string {
  return typeof face === 'number' ? words.number(face) : words.faces[face];
}
