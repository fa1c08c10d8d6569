// Puts the options of each type in order, and fails the build on a choice that no comment explains.

import { Application, Converter, ReferenceType, ReflectionKind } from 'typedoc';
import { choicesOf, explains, isBudget, optionsOf, typeOf } from './fields.js';

/** Marks an option that most calls use, if it would not come first without. */
const USUAL = '@usual';

const isUsual = ({ comment }) => comment?.hasModifier(USUAL) ?? false;

/** A type's own fields, then those of each type that it extends. */
function namesInOrder({ children = [], extendedTypes = [] }) {
  const own = children.filter(({ inheritedFrom }) => !inheritedFrom).map(({ name }) => name);
  return [...own, ...extendedTypes.flatMap(({ reflection }) => namesInOrder(reflection ?? {}))];
}

/** Left alone, typedoc orders inherited fields by the names of their files. */
function sortFields(type) {
  const names = namesInOrder(type);
  const compare = (a, b) =>
    isBudget(a) - isBudget(b) ||
    a.flags.isOptional - b.flags.isOptional ||
    isUsual(b) - isUsual(a) ||
    names.indexOf(a.name) - names.indexOf(b.name);
  for (const { children } of [type, ...(type.groups ?? [])]) children?.sort(compare);
}

const choicesKey = (type) =>
  choicesOf(type)
    .map(({ value }) => value)
    .sort()
    .join();

/** TypeScript forgets the name of a union that is computed from a list, so it is found by its choices. */
function restoreAlias(field) {
  const aliases = field.parent.parent.getChildrenByKind(ReflectionKind.TypeAlias);
  const list = field.type?.type === 'typeOperator' ? field.type.target : undefined;
  const { type, types } = list?.elementType ?? field.type ?? {};
  if (type !== 'union' || types.some((choice) => choice.type !== 'literal')) return;
  const alias = aliases.find((each) => choicesKey(each.type) === choicesKey(field.type));
  if (!alias || choicesKey(field.type) === '') return;
  const reference = ReferenceType.createResolvedReference(alias.name, alias, field.project);
  if (list) list.elementType = reference;
  else field.type = reference;
}

function unexplainedChoices(option) {
  const choices = choicesOf(typeOf(option));
  const isExplained = ({ value, aliases }) =>
    [option.field, ...aliases].some((declaration) => explains(declaration, value));
  return choices.length > 1 ? choices.filter((choice) => !isExplained(choice)) : [];
}

function checkChoices(project, logger) {
  const options = project
    .getReflectionsByKind(ReflectionKind.Function | ReflectionKind.Class)
    .flatMap(optionsOf);
  const faults = options.flatMap((option) => {
    const values = unexplainedChoices(option).map(({ value }) => `\`'${value}'\``);
    const name = option.field.getFriendlyFullName();
    return values.length > 0 ? `Neither ${name} nor its type explains ${values.join(', ')}` : [];
  });
  for (const fault of new Set(faults)) logger.warn(fault);
}

export function load(app) {
  const { converter, logger, options } = app;
  app.on(Application.EVENT_BOOTSTRAP_END, () => {
    for (const list of ['modifierTags', 'notRenderedTags'])
      options.setValue(list, [...options.getValue(list), USUAL]);
  });
  converter.on(Converter.EVENT_END, ({ project }) => {
    const interfaces = project.getReflectionsByKind(ReflectionKind.Interface);
    for (const type of interfaces.filter(({ name }) => name.endsWith('Options'))) {
      type.children?.forEach(restoreAlias);
      sortFields(type);
    }
    checkChoices(project, logger);
  });
}
