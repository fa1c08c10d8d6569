// Lists the fields of a function's options and results on its own page. typedoc's `@expand` would
// need a tag on every type, and looks through neither a promise nor a type argument.

import { ArrayType, DefaultTheme, JSX, ReflectionKind, TypeOperatorType, UnionType } from 'typedoc';

const WRAPPERS = ['Promise', 'Generator', 'Iterable', 'IterableIterator', 'AsyncGenerator'];
const MOST_CHOICES_SHOWN = 12;

/** The forms that a value can take: one for an interface, several for a union. Each lists its fields. */
function formsOf(type, typeArguments = new Map()) {
  const fieldsOf = ({ children = [] }) => [children.map((field) => ({ field, typeArguments }))];
  const within = (inner) => formsOf(inner, typeArguments);
  const forms = type?.visit({
    array: ({ elementType }) => within(elementType),
    typeOperator: ({ target }) => within(target),
    union: ({ types }) => types.flatMap(within),
    intersection: ({ types }) => [types.flatMap(within).flat()],
    reflection: ({ declaration }) => fieldsOf(declaration),
    reference({ name, reflection: target, typeArguments: given = [] }) {
      if (WRAPPERS.includes(name)) return within(given[0]);
      if (!target?.kindOf(ReflectionKind.Interface | ReflectionKind.TypeAlias)) return [];
      target.typeParameters?.forEach((parameter, i) => {
        if (given[i]) typeArguments.set(parameter.name, shown(given[i], typeArguments));
      });
      return target.type ? within(target.type) : fieldsOf(target);
    },
  });
  return (forms ?? []).filter((fields) => fields.length > 0);
}

/** A field's type, with type arguments filled in, and a short list of choices in place of its name. */
function shown(type, typeArguments) {
  const within = (inner) => shown(inner, typeArguments);
  const replacement = type.visit({
    array: ({ elementType }) => new ArrayType(within(elementType)),
    typeOperator: ({ target, operator }) => new TypeOperatorType(within(target), operator),
    union: ({ types }) => new UnionType(types.map(within)),
    reference: ({ name, refersToTypeParameter, reflection }) =>
      refersToTypeParameter ? typeArguments.get(name) : shortChoices(reflection?.type),
  });
  return replacement ?? type;
}

function shortChoices(type) {
  const isShort = type instanceof UnionType && type.types.length <= MOST_CHOICES_SHOWN;
  return isShort && type.types.every((choice) => choice.type === 'literal') ? type : undefined;
}

/** Every search takes the same budget, which can wait until last. */
const isBudget = ({ field }) => ['maxSteps', 'timeoutMs'].includes(field.name);

function renderForm(context, fields) {
  const ordered = fields.toSorted((a, b) => isBudget(a) - isBudget(b));
  const rows = ordered.map(({ field, typeArguments }) => [
    JSX.createElement(
      'dt',
      null,
      JSX.createElement('b', null, field.name),
      field.flags.isOptional ? '?: ' : ': ',
      field.type ? context.type(shown(field.type, typeArguments)) : 'function',
    ),
    JSX.createElement(
      'dd',
      null,
      context.commentSummary(field),
      field.type?.type === 'reflection' && renderForms(context, field.type),
    ),
  ]);
  return JSX.createElement('dl', { class: 'fields' }, rows);
}

function renderForms(context, type) {
  return formsOf(type).map((fields, i) => [
    i > 0 && JSX.createElement('p', { class: 'or' }, 'or'),
    renderForm(context, fields),
  ]);
}

class FieldsInPlace extends DefaultTheme {
  getRenderContext(page) {
    const context = super.getRenderContext(page);
    if (page.model.kindOf?.(ReflectionKind.Function)) {
      context.typeDetailsIfUseful = (_, type) => renderForms(context, type);
    }
    return context;
  }
}

export function load({ renderer }) {
  renderer.defineTheme('fields-in-place', FieldsInPlace);
}
