// Reads the HTML that typedoc writes.

const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'", apos: "'", nbsp: ' ' };
const EXCERPT_WORDS = 28;

export function textOf(html) {
  return html
    .replace(/<br\/?>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();
}

/** The first words of a text, or those around `name` if it comes later. */
export function excerptOf(html, name = '') {
  const words = textOf(html).split(' ');
  const position = words.findIndex((word) => word.includes(name));
  const start = position < EXCERPT_WORDS ? 0 : position - EXCERPT_WORDS / 2;
  const end = start + EXCERPT_WORDS;
  return `${start > 0 ? '… ' : ''}${words.slice(start, end).join(' ')}${end < words.length ? ' …' : ''}`;
}

/** Parts the examples from the prose, and drops the buttons and icons. */
export function partsOf(html) {
  const plain = html.replace(/<button.*?<\/button>|<svg.*?<\/svg>/gs, '');
  const EXAMPLE = /<pre>.*?<\/pre>/gs;
  return { prose: plain.replace(EXAMPLE, ''), examples: plain.match(EXAMPLE)?.join('') ?? '' };
}
