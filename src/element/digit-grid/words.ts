// Everything that the element says, in English and French.

import type { Complete } from '../shared/messages.js';
import {
  english,
  french,
  SHARED_WORDS,
  type Dictionary,
  type SharedWords,
} from '../shared/words.js';
import type { EngineWords } from './engine.js';
import type { DigitGridMessages } from './messages.js';

export type DigitGridWords = SharedWords & Complete<DigitGridMessages>;
type CommonWords = Omit<DigitGridWords, keyof EngineWords>;

const ENGLISH: CommonWords = {
  ...SHARED_WORDS.en,
  size: (width, height) => `${english(height, 'row')}, ${english(width, 'column')}`,
  keypad: 'Keypad',
  tools: { undo: 'Undo', redo: 'Redo', erase: 'Erase', pencil: 'Pencil', marks: 'All marks' },
  noMarks: 'No marks',
  ink: (color) => `Write in ${color}`,
  check: 'Check',
  more: 'More',
  next: 'Next',
  take: 'Take this step',
  closeHint: 'Close the hint',
  controls: [
    ['Write', 'Select a cell, then press a digit on the keypad or the keyboard. Delete erases.'],
    [
      'Pencil',
      'While Pencil is on, a digit is a small mark. Space switches it. All marks pencils in every digit that a cell can still hold.',
    ],
    ['Undo', 'Ctrl+Z undoes a move, and Ctrl+Y plays it again.'],
  ],
  inking: [
    'Inks',
    'Use a colour for each line of thought. Black digits are clues, so black ink pencils.',
  ],
  hinting: [
    'Hint',
    'The button, H or ? says where to look, then which rule to use, then all of it. Escape closes the hint.',
  ],
  checking: ['Check', 'Crosses out the digits that differ from the solution.'],
  marks: (symbols) => (symbols.length > 0 ? `marks ${symbols.join(' ')}` : 'empty'),
  parts: {
    clue: 'clue',
    clash: 'breaks a rule',
    wrong: 'wrong',
    area: 'in the hint',
    hint: 'given by the hint',
    black: 'black',
    blue: 'blue',
    red: 'red',
    green: 'green',
  },
  making: 'Making a puzzle…',
  ready: 'Select a cell, then a digit.',
  thinking: 'Thinking…',
  clueStays: 'A clue can’t be changed.',
  pencil: (isOn) => (isOn ? 'Pencil on: digits are written as marks.' : 'Pencil off.'),
  did: {
    undo: 'Move undone.',
    redo: 'Move played again.',
    'fill-marks': 'Each empty cell shows its candidates.',
    'clear-marks': 'The marks are gone.',
    restart: 'Back to the clues. Undo brings your game back.',
    replace: 'The grid is updated.',
  },
  step: () => undefined,
  stepOf: (step, steps) => `Step ${step} of ${steps}.`,
  fullButWrong: (cells) => `The grid is full, but a rule is broken in ${english(cells, 'cell')}.`,
  wrong: (digits) => `${english(digits, 'wrong digit')}:`,
  allRight: (cellsLeft) => `All right so far, with ${english(cellsLeft, 'cell')} to go.`,
  broken: (cells) =>
    cells > 0 ? `A rule is broken in ${english(cells, 'cell')}.` : 'No rule is broken.',
  outcomes: {
    multiple: 'This puzzle has several solutions.',
    unsolvable: 'This puzzle has no solution.',
    exhausted: 'No answer was found in time.',
  },
  won: (time) => `Solved in ${time}!`,
};

const FRENCH: CommonWords = {
  ...SHARED_WORDS.fr,
  size: (width, height) => `${french(height, 'ligne')}, ${french(width, 'colonne')}`,
  keypad: 'Pavé de chiffres',
  tools: {
    undo: 'Annuler',
    redo: 'Rétablir',
    erase: 'Effacer',
    pencil: 'Crayon',
    marks: 'Tout noter',
  },
  noMarks: 'Sans notes',
  ink: (color) => `Écrire en ${color}`,
  check: 'Vérifier',
  more: 'Plus',
  next: 'Suite',
  take: 'Jouer ce coup',
  closeHint: 'Fermer l’indice',
  controls: [
    ['Écrire', 'Choisissez une case, puis un chiffre sur le pavé ou au clavier. Suppr efface.'],
    [
      'Crayon',
      'Avec le crayon, un chiffre s’écrit en petite note. Espace le prend ou le pose. Tout noter inscrit les chiffres encore possibles dans chaque case.',
    ],
    ['Annuler', 'Ctrl+Z annule un coup, et Ctrl+Y le rétablit.'],
  ],
  inking: [
    'Encres',
    'Prenez une couleur par hypothèse. Les chiffres noirs sont ceux de départ, donc le noir n’écrit que des notes.',
  ],
  hinting: [
    'Indice',
    'Le bouton, H ou ? dit où regarder, puis quelle règle employer, puis tout le reste. Échap ferme l’indice.',
  ],
  checking: ['Vérifier', 'Barre les chiffres qui diffèrent de la solution.'],
  marks: (symbols) => (symbols.length > 0 ? `notes ${symbols.join(' ')}` : 'vide'),
  parts: {
    clue: 'chiffre de départ',
    clash: 'enfreint une règle',
    wrong: 'faux',
    area: 'dans l’indice',
    hint: 'donné par l’indice',
    black: 'noir',
    blue: 'bleu',
    red: 'rouge',
    green: 'vert',
  },
  making: 'Création de la grille…',
  ready: 'Choisissez une case, puis un chiffre.',
  thinking: 'Recherche…',
  clueStays: 'Un chiffre de départ ne se modifie pas.',
  pencil: (isOn) =>
    isOn ? 'Crayon pris\u00a0: les chiffres s’écrivent en notes.' : 'Crayon posé.',
  did: {
    undo: 'Coup annulé.',
    redo: 'Coup rétabli.',
    'fill-marks': 'Chaque case vide montre ses candidats.',
    'clear-marks': 'Les notes sont effacées.',
    restart: 'Retour à la grille de départ. Annuler vous rend votre partie.',
    replace: 'La grille est mise à jour.',
  },
  step: () => undefined,
  stepOf: (step, steps) => `Étape ${step} sur ${steps}.`,
  fullButWrong: (cells) =>
    `La grille est pleine, mais une règle est enfreinte dans ${french(cells, 'case')}.`,
  wrong: (digits) => `${french(digits, 'chiffre erroné')}\u00a0:`,
  allRight: (cellsLeft) => `Tout est juste, et il reste ${french(cellsLeft, 'case')}.`,
  broken: (cells) =>
    cells > 0
      ? `Une règle est enfreinte dans ${french(cells, 'case')}.`
      : 'Aucune règle n’est enfreinte.',
  outcomes: {
    multiple: 'Cette grille a plusieurs solutions.',
    unsolvable: 'Cette grille n’a pas de solution.',
    exhausted: 'Aucune réponse n’a été trouvée à temps.',
  },
  won: (time) => `Grille résolue en ${time}\u00a0!`,
};

export function wordsWith({ en, fr }: Dictionary<EngineWords>): Dictionary<DigitGridWords> {
  return { en: { ...ENGLISH, ...en }, fr: { ...FRENCH, ...fr } };
}
