// The languages that explanations speak, and the grammar that all engines share.

import { checkChoice, checkObject } from './check.js';

/**
 * A language for sentences: English or French.
 *
 * @group Explaining
 */
export type Locale = 'en' | 'fr';

/**
 * The options of every engine's `describe`.
 *
 * @group Explaining
 */
export interface DescribeOptions {
  /** The language of the sentence. The default is `'en'`. */
  readonly locale?: Locale | undefined;
}

export function resolveLocale(options: DescribeOptions): Locale {
  const { locale = 'en' } = checkObject('options', options);
  return checkChoice('locale', locale, ['en', 'fr']);
}

/** "a, b and c". Not Intl.ListFormat, whose commas vary between runtimes. */
export function listOf(items: readonly string[], locale: Locale): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${locale === 'fr' ? 'et' : 'and'} ${items.at(-1)!}`;
}
