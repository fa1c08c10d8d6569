// The few lines of code that made the puzzle on show.

import { button, create, find } from './dom.js';

const TOKEN =
  /(?<text>'(?:\\.|[^'\\\n])*'|"[^"\n]*"|`(?:\\.|[^`\\])*`)|\b(?<keyword>import|from|const|true|false)\b|\b(?<number>\d+(?:\.\d+)?)\b|\w+|[^]/g;
/** How many characters fit on a line of the card. */
const CARD_COLUMNS = 40;

/** The lines of each sample, by its title. */
export type Samples = Readonly<Record<string, readonly string[]>>;

/** Source code that stands for a value which has no literal, such as a call. */
export class Expression {
  constructor(readonly source: string) {}
}

const TAGS = {
  'mine-sweeper': { engine: 'minesweeper', define: 'defineMinesweeper' },
  'sudoku-grid': { engine: 'sudoku', define: 'defineSudoku' },
  'variant-grid': { engine: 'sudoku/variants', define: 'defineVariant' },
  'tectonic-grid': { engine: 'tectonic', define: 'defineTectonic' },
} as const;

export function showCode(samples: Samples): void {
  const blocks = Object.entries(samples).map(([title, lines]) => blockOf(title, lines.join('\n')));
  find('code').replaceChildren(...blocks.flat());
}

function blockOf(title: string, source: string): HTMLElement[] {
  const tokens = [...source.matchAll(TOKEN)].map(({ 0: token, groups = {} }) => {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    return className ? create('span', { className }, token) : token;
  });
  const code = create('code', {}, ...tokens);
  code.normalize();
  const copyButton = button('Copy', () => void copy(code, copyButton));
  return [
    create('div', { className: 'row spread' }, create('h2', {}, title), copyButton),
    create('pre', { tabIndex: 0 }, code),
  ];
}

async function copy(code: HTMLElement, copyButton: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(code.textContent);
    copyButton.textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(code);
    copyButton.textContent = 'Selected';
  }
}

/** Both ways to put a tag on a page. Attributes that are undefined are left out. */
export function tagSamples(
  tag: keyof typeof TAGS,
  attributes: Readonly<Record<string, string | undefined>>,
): Samples {
  const { engine, define } = TAGS[tag];
  const escape = (text: string): string => text.replace(/[&"]/g, (it) => `&#${it.charCodeAt(0)};`);
  const markup = [
    `<${tag}`,
    ...Object.entries(attributes).flatMap(([name, text]) =>
      text === undefined ? [] : [`  ${name}="${escape(text)}"`],
    ),
    `></${tag}>\n`,
  ];
  return {
    'On a plain page': [
      ...markup,
      '<script type="module"',
      `  src="node_modules/puzzle-engines/dist/browser/${tag}.js"`,
      '></script>',
    ],
    'With a bundler': [
      ...markup,
      '<script type="module">',
      importOf(`${engine}/element`, define),
      `${define}();`,
      '</script>',
    ],
  };
}

export function importOf(path: string, ...names: string[]): string {
  const line = `import { ${names.join(', ')} }`;
  const source = `from 'puzzle-engines/${path}';\n`;
  if (line.length <= CARD_COLUMNS) return `${line}\n  ${source}`;
  return `import {\n${names.map((name) => `  ${name},\n`).join('')}} ${source}`;
}

/** A value as source code. Text of several lines keeps them. */
export function literal(value: unknown): string {
  if (value instanceof Expression) return value.source;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value === 'object' && value) return `{ ${propertiesOf(value).join(', ')} }`;
  if (typeof value !== 'string') return String(value);
  if (value.includes('\n')) return `\`\n${value.replace(/[\\`$]/g, '\\$&')}\``;
  return `'${value.replace(/[\\']/g, '\\$&')}'`;
}

/** An object of options as source code, a line for each, without those that are undefined. */
export function objectOf(options: object): string {
  const lines = propertiesOf(options).map((property) => `  ${property},\n`);
  return lines.length > 0 ? `{\n${lines.join('')}}` : '{}';
}

function propertiesOf(object: object): string[] {
  return Object.entries(object).flatMap(([name, value]) => {
    if (value === undefined) return [];
    return [literal(value) === name ? name : `${name}: ${literal(value)}`];
  });
}
