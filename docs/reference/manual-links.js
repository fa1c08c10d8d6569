// Links each function to the sections of the manual that use it most, and those sections back to it.
// A page says in its front matter which import paths it describes, as in `paths: [sudoku, tectonic]`.

import { posix } from 'node:path';
import { CommentTag, Converter, ReflectionKind, Slugger } from 'typedoc';

/** What this path exports is shared, so every page describes it. */
const ROOT = 'puzzle-engines';
const MOST_SECTIONS = 3;
/** A name in the text weighs 1. A call in an example weighs less, since it may only set the scene. */
const WEIGHT_OF_CALL = 0.5;
const WEIGHT_OF_CALL_ELSEWHERE = 0.25;

const text = (words) => ({ kind: 'text', text: words });
const linkTo = (target) => ({ kind: 'inline-tag', tag: '@linkcode', text: target.name, target });
const joined = (lists, separator) =>
  lists.flatMap((parts, i) => (i === 0 ? parts : [text(separator), ...parts]));
const pathsOf = (page) => (page.frontmatter.paths ?? []).map((path) => posix.join(ROOT, path));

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
  return groups.map((parts) => {
    const source = parts.map((part) => part.text).join('');
    const heading = /^#+ (.*)/.exec(source)?.[1].replaceAll('`', '') ?? page.name;
    return { page, parts, heading, anchor: slugger.slug(heading), linked: [] };
  });
}

function usesIn({ page, parts }, name, path) {
  const code = parts.filter(({ kind }) => kind === 'code').map((part) => part.text);
  const examples = code.filter((block) => block.startsWith('```ts'));
  const calls = examples.filter((example) => new RegExp(`\\b${name}\\(`).test(example));
  const describesPath = path === ROOT || pathsOf(page).includes(path);
  if (!describesPath)
    return calls.some((call) => call.includes(`'${path}'`)) ? WEIGHT_OF_CALL_ELSEWHERE : 0;
  // The command's verbs have the functions' names.
  if (examples.length === 0 && code.some((block) => block.startsWith('```sh'))) return 0;
  const mentions = code.filter((span) => new RegExp(`^\`(new )?${name}\\b`).test(span));
  return mentions.length + WEIGHT_OF_CALL * calls.length;
}

/** "Generating" is the place for `generate`, however often other sections name it. */
function weightIn(section, name, path) {
  const stem = name.replace(/e$/, '').toLowerCase();
  const isItsTopic = section.heading.toLowerCase().includes(stem);
  return usesIn(section, name, path) * (isItsTopic ? 3 : 1);
}

/** An async twin is explained with the function that it repeats. */
function bestSections(sections, { name, parent }) {
  return sections
    .map((section) => [section, weightIn(section, name.replace(/Async$/, ''), parent.name)])
    .filter(([, weight]) => weight > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_SECTIONS)
    .map(([section]) => section);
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
