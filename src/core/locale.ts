// The languages that explanations speak, and the grammar that all engines share.

import { checkString } from './check.js';
import { checkOptions } from './options.js';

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
  /**
   * The language of the sentence: a {@link Locale}, or any BCP 47 tag of one, such as `'fr-CA'`. Any
   * other language gets English, which is also the default, so `navigator.language` can be passed.
   */
  readonly locale?: string | undefined;
}

export function resolveLocale(options: DescribeOptions): Locale {
  const { locale = 'en' } = checkOptions(options, { locale: true });
  return /^fr(?![a-z])/i.test(checkString('locale', locale)) ? 'fr' : 'en';
}

/** "a, b and c". Not Intl.ListFormat, whose commas vary between runtimes. */
export function listOf(items: readonly string[], locale: Locale): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${locale === 'fr' ? 'et' : 'and'} ${items.at(-1)!}`;
}
