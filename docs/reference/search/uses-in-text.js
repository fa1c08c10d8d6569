// The names that a text has in code: flags, tags, attributes and statuses have no page of their own.

import { parseCode } from './browser/code.js';
import { excerptOf, textOf } from './html.js';

function codeIn(html = '') {
  return [...html.matchAll(/<code>(.*?)<\/code>/g)].flatMap(
    ([, code]) => parseCode(textOf(code)) ?? [],
  );
}

function usesIn(passage, definingPart, text) {
  const found = codeIn(passage);
  const defined = codeIn(definingPart).map(({ name }) => name);
  const names = found.flatMap(({ name, others }) => [name, ...others]);
  return found.map(({ name, isString }) => ({
    name,
    role: defined.includes(name) ? 'definition' : 'mention',
    isString,
    qualifiers: [...new Set(names)].filter((other) => other !== name),
    excerpt: excerptOf(text, name),
  }));
}

/**
 * A name is defined by a heading that has it, a row that has it in the first column, and a text that
 * opens with it. Anywhere else it is only mentioned.
 */
export function usesInText(prose, heading = '') {
  const passages = prose.match(/<(tr|p|li)>.*?<\/\1>/gs) ?? [];
  const inPassages = passages.flatMap((passage, i) => {
    const firstCell = /<td.*?<\/td>/s.exec(passage)?.[0];
    const opening = i === 0 ? /^<p><code>.*?<\/code>/.exec(passage)?.[0] : undefined;
    return usesIn(passage, firstCell ?? opening, passage.replace(/<\/td>(?=\s*<td)/g, ' ·'));
  });
  return [...usesIn(heading, heading, prose), ...inPassages];
}
