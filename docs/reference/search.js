// Ranks what the site's search finds, so that the first hit explains the word.

import { IndexEvent, ReflectionKind } from 'typedoc';

const prose = (parts) => parts.map(({ text }) => (text.startsWith('```') ? '' : text)).join('');

/** Examples are left out: a word such as "daily" is a seed in dozens of them. */
function fieldsOf(reflection) {
  if (reflection.isDocument()) {
    const document = prose(reflection.content);
    return { document, headings: document.match(/^#+ .*/gm)?.join('\n') };
  }
  const comments = [reflection, ...(reflection.signatures ?? [])].map(({ comment }) => comment);
  return { comment: prose(comments.flatMap((comment) => comment?.summary ?? [])) };
}

export function load({ renderer }) {
  renderer.on(IndexEvent.PREPARE_INDEX, (event) => {
    event.searchFieldWeights.headings = 10;
    event.searchResults.forEach((reflection, i) => {
      event.searchFields[i] = fieldsOf(reflection);
      // Many types have a field called `seed`, and each says little.
      if (reflection.kindOf(ReflectionKind.SomeMember)) reflection.relevanceBoost = 0.05;
      // A type or an async twin only repeats what its function says.
      const isType = reflection.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias);
      if (isType || reflection.name.endsWith('Async')) reflection.relevanceBoost = 0.15;
      if (reflection.isDocument()) reflection.relevanceBoost = 2;
    });
  });
}
