// Looks through a type to its fields, and through a union to its choices.

import { ArrayType, ReflectionKind, TypeOperatorType, UnionType } from 'typedoc';

const WRAPPERS = ['Promise', 'Generator', 'Iterable', 'IterableIterator', 'AsyncGenerator'];

/**
 * The forms that a value can take: one for an interface, several for a union. Each lists its fields,
 * with the type arguments that are in force there.
 */
export function formsOf(type, typeArguments = new Map()) {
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
        if (given[i]) typeArguments.set(parameter.name, filledIn(given[i], typeArguments));
      });
      return target.type ? within(target.type) : fieldsOf(target);
    },
  });
  return (forms ?? []).filter((fields) => fields.length > 0);
}

function filledIn(type, typeArguments) {
  return mapLeaves(
    type,
    (leaf) => (leaf.refersToTypeParameter && typeArguments.get(leaf.name)) || leaf,
  );
}

/** Replaces each type within the arrays and unions of a type. A union within a union is merged. */
export function mapLeaves(type, replace) {
  const within = (inner) => mapLeaves(inner, replace);
  const membersOf = (inner) => (inner instanceof UnionType ? inner.types : [inner]);
  const mapped = type.visit({
    array: ({ elementType }) => new ArrayType(within(elementType)),
    typeOperator: ({ target, operator }) => new TypeOperatorType(within(target), operator),
    union: ({ types }) => new UnionType(types.map(within).flatMap(membersOf)),
  });
  return mapped ?? replace(type);
}

/** A field's type, with the type arguments filled in. */
export const typeOf = ({ field, typeArguments }) =>
  field.type && filledIn(field.type, typeArguments);

/** The strings that a type allows, each with the aliases through which it is reached. */
export function choicesOf(type, aliases = []) {
  const within = (inner) => choicesOf(inner, aliases);
  const choices = type?.visit({
    literal: ({ value }) => (typeof value === 'string' ? [{ value, aliases }] : []),
    array: ({ elementType }) => within(elementType),
    typeOperator: ({ target }) => within(target),
    union: ({ types }) => types.flatMap(within),
    reference: ({ reflection: alias }) =>
      alias?.kindOf(ReflectionKind.TypeAlias) ? choicesOf(alias.type, [...aliases, alias]) : [],
  });
  return choices ?? [];
}

/** Whether a declaration's comment has the value in code, with or without its quotes. */
export function explains({ comment }, value) {
  const spans = comment?.summary.filter(({ kind }) => kind === 'code') ?? [];
  return spans.some(({ text }) => text.replace(/[`']/g, '') === value);
}

/** The options of a function, or of a class's constructor and methods. */
export function optionsOf(declaration) {
  const signatures = [declaration, ...(declaration.children ?? [])].flatMap(
    (each) => each.signatures ?? [],
  );
  return signatures
    .flatMap(({ parameters = [] }) => parameters.filter(({ name }) => name === 'options'))
    .flatMap(({ type }) => formsOf(type).flat());
}

/** Every search takes the same budget, which can wait until last. */
export const isBudget = ({ name }) => ['maxSteps', 'timeoutMs'].includes(name);
