// What every element says, in English and French.

import type { Locale } from '../../index.js';
import type { Complete, GameMessages } from './messages.js';

/** A line of the help. */
export type HelpLine = readonly [action: string, how: string];

/** How much of a step a hint tells. */
export type HintDetail = 'where' | 'rule' | 'full';

export interface SharedWords extends Complete<GameMessages> {
  readonly locale: Locale;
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

export const SHARED_WORDS: Dictionary<Omit<SharedWords, 'controls' | 'hinting' | 'ready'>> = {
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
    restored: 'Your game is back where you left it.',
    notSaved: 'This browser can’t save your game, so it will be lost when you leave the page.',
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
    restored: 'Votre partie reprend où vous l’aviez laissée.',
    notSaved:
      'Ce navigateur ne peut pas enregistrer votre partie. Elle sera perdue si vous quittez la page.',
    cell: ({ x, y }) => `L${y + 1}C${x + 1}`,
    at: ({ x, y }, what) => `Ligne ${y + 1}, colonne ${x + 1}\u00a0: ${what}`,
    badAttribute: (cause) => `Ces réglages sont inutilisables\u00a0: ${cause}.`,
  },
};

/** French for `fr`, `fr-CA` and the like, and English for any other language tag. */
export function localeOf(languageTag: string): Locale {
  return /^\s*fr\b/i.test(languageTag) ? 'fr' : 'en';
}
