// Reads a name as code writes it. The index and the queries are read alike.

const NAME = /-{0,2}[\p{L}\d_$]+(?:-[\p{L}\d_$]+)*/gu;
const KEYWORDS = /^(?:(?:const|let) [^=]*=|await|new|function|class|interface|type|typeof)\s+/;

const namesIn = (text) => text.match(NAME) ?? [];

/**
 * The name that a piece of code is about, and the other names in it, which narrow it down. That is
 * `solve` in `sudoku.solve(grid)` and in an import of it, `theme` in `theme: 'print'`, and
 * `sudoku-grid` in `<sudoku-grid seed="1">`. Plain words give undefined.
 */
export function parseCode(code) {
  // A comparison, such as `status === 'stuck'`, is about the value.
  let text = code
    .replaceAll('`', '')
    .replace(/^[\w.\s]*[!=]==?(?=\s*['"])/, '')
    .trim();
  while (KEYWORDS.test(text)) text = text.replace(KEYWORDS, '');
  const imported = /^import\b.*?\{(.*?)[,}](.*)/.exec(text);
  const chain = /^[{<'"‘“:.\s]*([-\p{L}\d_$./#?]+)['"’”]?\s*([(:=<>[;].*)?$/u.exec(text);
  const command = /^(?:<([\w-]+)|(--[\w-]+))\s(.*)/.exec(text);
  const [head = '', rest = ''] = (imported ?? chain ?? command)?.slice(1).filter(Boolean) ?? [];
  const owners = namesIn(head);
  const name = owners.pop();
  return name === undefined
    ? undefined
    : { name, owners, others: namesIn(rest), isString: /^['"‘“][^:]*$/.test(text) };
}
