// The languages that explanations speak, and the grammar that all engines share.

import { mismatch } from './check.js';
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
   * The language of the sentence: a {@link Locale}, or any BCP 47 tag of one, such as `'fr-CA'`. The
   * default is `'en'`.
   */
  readonly locale?: string | undefined;
}

export function resolveLocale(options: DescribeOptions): Locale {
  const { locale = 'en' } = checkOptions(options, { locale: true });
  const isString = typeof locale === 'string';
  const language = isString ? /^(en|fr)(?:[-_][a-z\d]{1,8})*$/i.exec(locale)?.[1] : undefined;
  if (language) return language.toLowerCase() as Locale;
  throw mismatch('locale', 'one of en, fr, or a tag of one, such as fr-CA', locale, isString);
}

/** "a, b and c". Not Intl.ListFormat, whose commas vary between runtimes. */
export function listOf(items: readonly string[], locale: Locale): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${locale === 'fr' ? 'et' : 'and'} ${items.at(-1)!}`;
}
