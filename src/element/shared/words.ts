// What every element says, in English and French.

import type { Locale, Point } from '../../index.js';

/** A line of the help. */
export type Control = readonly [action: string, how: string];

export interface SharedWords {
  readonly locale: Locale;
  readonly time: string;
  readonly hint: string;
  readonly newGame: string;
  readonly restart: string;
  readonly sure: string;
  readonly pressAgain: string;
  readonly help: string;
  readonly close: string;
  readonly helpTitle: string;
  readonly moving: Control;
  /** A cell's short name, as in R1C2. */
  readonly cell: (cell: Point) => string;
  /** A cell's place, then what there is to say of it. */
  readonly at: (cell: Point, what: string) => string;
  readonly badAttribute: (cause: string) => string;
}

export type Dictionary<Words> = Readonly<Record<Locale, Words>>;

/** Something to say, kept as a function so that it follows a change of language. */
export type Phrase<Words> = (words: Words) => string;

/** "1 mine", "2 mines". */
export function english(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "1 case ouverte", "2 cases ouvertes". */
export function french(count: number, noun: string): string {
  return `${count} ${Math.abs(count) < 2 ? noun : noun.replace(/\S+/g, '$&s')}`;
}

export const SHARED_WORDS: Dictionary<SharedWords> = {
  en: {
    locale: 'en',
    time: 'Time',
    hint: 'Hint',
    newGame: 'New game',
    restart: 'Restart',
    sure: 'Sure?',
    pressAgain: 'Press again to give up this game, or just play on.',
    help: 'Help',
    close: 'Close',
    helpTitle: 'How to play',
    moving: [
      'Move',
      'Arrow keys. Home and End go to the ends of the row, or with Ctrl to the corners.',
    ],
    cell: ({ x, y }) => `R${y + 1}C${x + 1}`,
    at: ({ x, y }, what) => `Row ${y + 1}, column ${x + 1}: ${what}`,
    badAttribute: (cause) => `These settings can’t be used: ${cause}.`,
  },
  fr: {
    locale: 'fr',
    time: 'Temps',
    hint: 'Indice',
    newGame: 'Rejouer',
    restart: 'Recommencer',
    sure: 'Sûr\u00a0?',
    pressAgain: 'Appuyez de nouveau pour abandonner cette partie, ou continuez à jouer.',
    help: 'Aide',
    close: 'Fermer',
    helpTitle: 'Comment jouer',
    moving: [
      'Se déplacer',
      'Flèches. Début et Fin mènent aux bouts de la ligne, ou avec Ctrl aux coins.',
    ],
    cell: ({ x, y }) => `L${y + 1}C${x + 1}`,
    at: ({ x, y }, what) => `Ligne ${y + 1}, colonne ${x + 1}\u00a0: ${what}`,
    badAttribute: (cause) => `Ces réglages sont inutilisables\u00a0: ${cause}.`,
  },
};

/** French for `fr`, `fr-CA` and the like, and English for any other language tag. */
export function localeOf(languageTag: string): Locale {
  return /^\s*fr\b/i.test(languageTag) ? 'fr' : 'en';
}
