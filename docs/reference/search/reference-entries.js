// What the search can find in a page of the reference: what is exported, its members, and its values.

import { ReflectionKind } from 'typedoc';
import { choicesOf, explains, formsOf, optionsOf } from '../fields.js';
import { excerptOf, partsOf } from './html.js';
import { usesInText } from './uses-in-text.js';

const { Class, Constructor, Function, Interface, Module, Reference, TypeAlias } = ReflectionKind;

function kindOf(declaration) {
  if (declaration.kindOf(Module)) return 'module';
  if (declaration.kindOf(Interface | TypeAlias)) return 'type';
  if (declaration.parent.kindOf(Module)) return 'value';
  return declaration.parent.kindOf(Class) ? 'member' : 'field';
}

/** The declarations from the module down to this one, without the nameless types in between. */
function lineageOf(declaration) {
  if (declaration.isProject()) return [];
  const isNamed = !declaration.kindOf(ReflectionKind.TypeLiteral);
  return [...lineageOf(declaration.parent), ...(isNamed ? [declaration] : [])];
}

/** As a program writes it: `solve()`, `Maze.walls()` or `new Maze()`. */
function titleOf(declaration) {
  if (declaration.kindOf(Module)) return declaration.name;
  if (declaration.kindOf(Constructor)) return `new ${declaration.parent.name}()`;
  const [, ...named] = lineageOf(declaration);
  return named.map(({ name }) => name).join('.') + (declaration.signatures ? '()' : '');
}

/** The fields of a declaration, and those of the forms that a type alias spells out. */
function membersOf(declaration) {
  const spelledOut = declaration.kindOf(TypeAlias) ? formsOf(declaration.type).flat() : [];
  const own = spelledOut
    .map(({ field }) => field)
    .filter((field) => lineageOf(field)[1] === declaration);
  return [...(declaration.children ?? []), ...own];
}

/** The functions that take or give a field, so that "solve strategy" finds it. */
function functionsUsing(field) {
  const [module] = lineageOf(field);
  const hasField = (type) =>
    formsOf(type).some((form) => form.some((each) => each.field === field));
  return module
    .getChildrenByKind(Function)
    .filter(({ signatures }) =>
      signatures.some(({ type, parameters = [] }) =>
        [type, ...parameters.map((parameter) => parameter.type)].some(hasField),
      ),
    );
}

function roleOf(declaration, kind) {
  if (kind !== 'field') return kind;
  if (declaration.inheritedFrom) return 'inherited';
  return declaration.parent.name.endsWith('Options') ? 'option' : 'field';
}

/** The names that may stand around a declaration's own in a piece of code. */
function qualifiersOf(declaration, kind) {
  const owners = lineageOf(declaration).slice(1, -1);
  const users = kind === 'field' ? functionsUsing(declaration) : [];
  const options = kind === 'value' ? optionsOf(declaration).map(({ field }) => field) : [];
  const choices = choicesOf(declaration.type).map(({ value }) => value);
  return [...[...owners, ...users, ...options].map(({ name }) => name), ...choices];
}

/** The strings that a declaration explains, or that its type spells out. */
function choicesIn(declaration, prose) {
  const isOwn = ({ value, aliases }) => aliases.length === 0 || explains(declaration, value);
  return choicesOf(declaration.type)
    .filter(isOwn)
    .map(({ value }) => ({
      name: value,
      role: explains(declaration, value) ? 'choice' : 'literal',
      isString: true,
      qualifiers: [declaration.name],
      excerpt: excerptOf(prose, `'${value}'`),
    }));
}

function entryOf(declaration, { router, markdown }) {
  // What a path exports again is documented once, where it was first exported.
  const target = declaration.kindOf(Reference)
    ? declaration.getTargetReflectionDeep()
    : declaration;
  const comments = [target, ...target.getAllSignatures()].flatMap(({ comment }) => comment ?? []);
  const { prose, examples } = partsOf(comments.map(({ summary }) => markdown(summary)).join(''));
  const [module, exported] = lineageOf(declaration);
  const kind = kindOf(target);
  const role = roleOf(target, kind);
  const name = declaration.name.split('/').at(-1);
  const own = { name, role, qualifiers: qualifiersOf(target, kind), excerpt: excerptOf(prose) };
  const others =
    kind === 'module' ? usesInText(prose, { opensPage: true }) : choicesIn(target, prose);
  // A text is indexed once, where it was written.
  const isRepeat = target !== declaration || role === 'inherited';
  return {
    kind,
    url: router.getFullUrl(router.hasUrl(target) ? target : exported),
    title: titleOf(declaration),
    place: kind === 'module' ? 'Import path' : module.name,
    paths: [module.name],
    prose: isRepeat ? '' : prose,
    examples: isRepeat ? '' : examples,
    uses: isRepeat ? [own] : [own, ...others],
  };
}

/** `context` is the page's render context. */
export function referenceEntries({ model }, context) {
  const others = model.kindOf(Module) ? model.getChildrenByKind(Reference) : membersOf(model);
  return [model, ...others].map((declaration) => entryOf(declaration, context));
}
