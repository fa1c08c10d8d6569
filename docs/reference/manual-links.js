// Links each function to the sections of the manual that are about it, and those sections back to it.
// A page says in its front matter which import paths it describes, as in `paths: [sudoku, tectonic]`.

import { CommentTag, Converter, ReflectionKind, Slugger } from 'typedoc';
import { bestSections, pathsOf } from './best-sections.js';

const text = (words) => ({ kind: 'text', text: words });
const linkTo = (target) => ({ kind: 'inline-tag', tag: '@linkcode', text: target.name, target });
const joined = (lists, separator) =>
  lists.flatMap((parts, i) => (i === 0 ? parts : [text(separator), ...parts]));

/** Cuts a page's content before each heading. */
function sectionsOf(page) {
  const slugger = new Slugger({ lowercase: true });
  const pieces = page.content.flatMap((part) =>
    part.kind === 'text' ? part.text.split(/(?=^#+ )/m).map(text) : [part],
  );
  const groups = [];
  for (const piece of pieces) {
    if (groups.length === 0 || (piece.kind === 'text' && /^#+ /.test(piece.text))) groups.push([]);
    groups.at(-1).push(piece);
  }
  return groups.map((parts, i) => {
    const source = parts.map((part) => part.text).join('');
    const heading = /^#+ (.*)/.exec(source)?.[1].replaceAll('`', '') ?? page.name;
    return { page, parts, heading, anchor: slugger.slug(heading), isOpening: i === 0, linked: [] };
  });
}

function manualTag({ files }, sections) {
  const links = sections.map(({ page, heading = page.name, anchor }) => [
    text(`[${heading === page.name ? heading : `${page.name}: ${heading}`}](`),
    {
      kind: 'relative-link',
      text: heading,
      target: files.registerAbsolute(files.getReflectionPath(page)).target,
      targetAnchor: anchor,
    },
    text(')'),
  ]);
  return new CommentTag('@manual', joined(links, ' · '));
}

function referenceLine(linked) {
  const modules = [...new Set(linked.map(({ parent }) => parent))];
  const lists = modules.map((module) => {
    const links = linked.filter(({ parent }) => parent === module).map((each) => [linkTo(each)]);
    return [...joined(links, ', '), text(` in ${module.name}`)];
  });
  return [text('\n\n<p class="reference">Reference: '), ...joined(lists, '; '), text('</p>\n\n')];
}

function linkBothWays(project, logger) {
  const pages = project.getReflectionsByKind(ReflectionKind.Document);
  const sections = pages.flatMap(sectionsOf);
  for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
    const ownPages = pages.filter((page) => pathsOf(page).includes(module.name));
    const wholePages = ownPages.map((page) => ({ page }));
    module.comment.blockTags.push(manualTag(project, wholePages));
    for (const exported of module.getChildrenByKind(
      ReflectionKind.Function | ReflectionKind.Class,
    )) {
      const best = bestSections(sections, exported);
      if (best.length === 0) logger.warn(`The manual never uses ${exported.getFullName()}`);
      for (const { comment } of exported.signatures ?? [exported]) {
        comment?.blockTags.unshift(manualTag(project, best));
      }
      for (const section of best) section.linked.push(exported);
    }
  }
  for (const page of pages) {
    page.content = sections
      .filter((section) => section.page === page)
      .flatMap(({ parts, linked }) =>
        linked.length > 0 ? [...parts, ...referenceLine(linked)] : parts,
      );
  }
}

export function load({ converter, logger }) {
  converter.on(Converter.EVENT_END, ({ project }) => linkBothWays(project, logger));
}
