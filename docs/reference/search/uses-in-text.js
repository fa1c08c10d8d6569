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
  return found.map(({ name, form }) => ({
    name,
    role: defined.includes(name) ? 'definition' : 'mention',
    isString: form === 'string',
    qualifiers: [...new Set(names)].filter((other) => other !== name),
    excerpt: excerptOf(text, name),
  }));
}

/**
 * A name is defined by a heading, by a row's first cell, by a page's first paragraph, and by a section
 * that starts with it. Anywhere else it is only mentioned.
 */
export function usesInText(prose, { heading = '', opensPage }) {
  const passages = prose.match(/<(tr|p|li)>.*?<\/\1>/gs) ?? [];
  const inPassages = passages.flatMap((passage, i) => {
    const firstCell = /<td.*?<\/td>/s.exec(passage)?.[0];
    const start = opensPage ? passage : /^<p><code>.*?<\/code>/.exec(passage)?.[0];
    const text = passage.replace(/<\/td>(?=\s*<td)/g, ' ·');
    return usesIn(passage, firstCell ?? (i === 0 ? start : ''), text);
  });
  return [...usesIn(heading, heading, prose), ...inPassages];
}
