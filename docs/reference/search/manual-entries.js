// What the search can find in a page of the manual: its sections, and the names that they define.

import { partsOf, textOf } from './html.js';
import { usesInText } from './uses-in-text.js';

const HEADING = /<h[1-4] id="([^"]+)"[^>]*>(.*?)<a href="#.*?<\/h[1-4]>/s;

function sectionsOf(page) {
  const [content] = /<h1 id=.*(?=<div class="col-sidebar">)/s.exec(page.contents);
  return content.split(/(?=<h[1-4] id=)/).map((html) => {
    const [heading, anchor, title] = HEADING.exec(html);
    const body = html.replace(heading, '').replace(/<p class="reference">.*?<\/p>/s, '');
    return { anchor, title, ...partsOf(body) };
  });
}

/** `paths` are the import paths that the page describes. */
export function manualEntries(page, paths) {
  const sections = sectionsOf(page);
  return sections.map(({ anchor, title, prose, examples }, i) => ({
    kind: i === 0 ? 'opening' : 'section',
    sectionNumber: i,
    url: i === 0 ? page.url : `${page.url}#${anchor}`,
    title: textOf(title),
    place: i === 0 ? 'Manual' : textOf(sections[0].title),
    page: textOf(sections[0].title),
    paths,
    prose,
    examples,
    uses: usesInText(prose, { heading: title, opensPage: i === 0 }),
  }));
}
