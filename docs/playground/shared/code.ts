// The few lines of code that made the puzzle on show.

import { create, find, onClick } from './dom.js';

const TOKEN =
  /(?<text>'(?:\\.|[^'\\\n])*'|"[^"\n]*"|`(?:\\.|[^`\\])*`)|\b(?<keyword>import|from|const|true|false)\b|\b(?<number>\d+(?:\.\d+)?)\b|\w+|[^]/g;

type Literal = string | number | boolean;

/** Wires the Copy button, and returns the function that shows code. */
export function codeCard(): (...lines: string[]) => void {
  const code = find('code');
  const copy = find('copy');
  onClick('copy', async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      copy.textContent = 'Copied';
    } catch {
      getSelection()?.selectAllChildren(code);
      copy.textContent = 'Selected';
    }
  });

  return (...lines) => {
    const tokens = [...lines.join('\n').matchAll(TOKEN)].map(({ 0: token, groups = {} }) => {
      const className = Object.keys(groups).find((kind) => groups[kind]);
      return className ? create('span', { className }, token) : token;
    });
    code.replaceChildren(...tokens);
    code.normalize();
    copy.textContent = 'Copy';
  };
}

export function importOf(engine: string, ...names: string[]): string {
  return `import { ${names.join(', ')} }\n  from 'puzzle-engines/${engine}';\n`;
}

/** A value as source code. Text of several lines keeps them. */
export function literal(value: Literal): string {
  if (typeof value !== 'string') return String(value);
  if (value.includes('\n')) return `\`\n${value.replace(/[\\`$]/g, '\\$&')}\``;
  return `'${value.replace(/[\\']/g, '\\$&')}'`;
}

/** An object of options as source code, without those that are undefined. */
export function objectOf(options: Readonly<Record<string, Literal | undefined>>): string {
  const lines = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`  ${name}: ${literal(value)},\n`],
  );
  return `{\n${lines.join('')}}`;
}
