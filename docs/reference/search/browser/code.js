// Reads a name as code writes it. The index and the queries are read alike.

const NAME = /-{0,2}[\p{L}\d_$]+(?:-[\p{L}\d_$]+)*/gu;
/** Keywords, and what is assigned to or compared with the code that matters. */
const LEAD_IN =
  /^(?:(?:const|let) [^=]*=\s*|[\w.\s]*[!=]==?\s*(?=['"])|await\s+|(?:new|class|interface|type)\s+(?=[A-Z]|\w+\.))+/;

/** In each form, `head` ends with the name, and `rest` is the code that follows it. */
const FORMS = {
  namedImport: /^import\b.*?\{(?<head>.*?)[,}](?<rest>.*)/,
  wholeImport: /^(?:import|require)(?:.* from )?[ (]*['"](?<head>[^'"]+)/,
  string: /^['"‘“](?<head>[\w-]+)['"’”]?$/,
  property: /^[{\s'"]*(?<head>[\w.$-]+)['"]?\??\s*:\s*(?<rest>$|(?:['"‘“\d[{-]|true|false).*)/,
  tag: /^<\/?(?<head>[\w-]+)(?<rest>.*)/,
  flag: /^(?<head>--[\w-]+)(?<rest>.*)/,
  chain: /^[{:\s'"]*(?<head>[-\p{L}\d_$./#?]+)['"]?\s*(?<rest>$|[(=<[;}].*)/u,
};

const namesIn = (text) => text.match(NAME) ?? [];

/**
 * The `name` that a piece of code is about, with the `owners` before it and the `others` after it, which
 * narrow it down. The name is `solve` in `sudoku.solve(grid)` and in an import of it, `theme` in
 * `theme: 'print'`, and `sudoku-grid` in `<sudoku-grid seed="1">`. Several plain words give undefined.
 */
export function parseCode(code) {
  const text = code.replaceAll('`', '').trim().replace(LEAD_IN, '');
  const form = Object.keys(FORMS).find((each) => FORMS[each].test(text));
  if (form === undefined) return undefined;
  const { head, rest = '' } = FORMS[form].exec(text).groups;
  const owners = namesIn(head);
  const name = owners.pop();
  return name === undefined ? undefined : { form, name, owners, others: namesIn(rest) };
}
