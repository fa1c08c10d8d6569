// Lists the fields of a function's options and results on its own page. typedoc's `@expand` would
// need a tag on every type, and looks through neither a promise nor a type argument.

import { DefaultTheme, JSX, ReflectionKind, UnionType } from 'typedoc';
import { choicesOf, explains, formsOf, isBudget, mapLeaves, typeOf } from './fields.js';

const MOST_CHOICES_SHOWN = 12;

const element = (tag, attributes, ...children) => JSX.createElement(tag, attributes, ...children);

function shortChoices(type) {
  const isShort = type instanceof UnionType && type.types.length <= MOST_CHOICES_SHOWN;
  return isShort && type.types.every((choice) => choice.type === 'literal') ? type : undefined;
}

/** A short list of choices stands in place of its name. */
const shown = (type) => mapLeaves(type, (leaf) => shortChoices(leaf.reflection?.type) ?? leaf);

/** The sentence that leads into a list of choices would repeat the field's own. */
function withoutLeadIn(parts) {
  const first = parts.findIndex(({ kind }) => kind === 'code');
  const opensList = /\n- $/.test(parts[first - 1]?.text ?? '');
  return opensList ? [{ kind: 'text', text: '- ' }, ...parts.slice(first)] : parts;
}

/** What the aliases in a field's type say of the choices that the field's own comment leaves out. */
function renderMeanings(context, field, type) {
  const explainers = choicesOf(type)
    .filter(({ value }) => !explains(field, value))
    .flatMap(({ value, aliases }) => aliases.find((alias) => explains(alias, value)) ?? []);
  return [...new Set(explainers)].map((alias) =>
    context.displayParts(withoutLeadIn(alias.comment.summary)),
  );
}

function renderField(context, field, type) {
  const name = [element('b', null, field.name), field.flags.isOptional ? '?: ' : ': '];
  return [
    element('dt', null, name, type ? context.type(shown(type)) : 'function'),
    element(
      'dd',
      null,
      context.commentSummary(field),
      renderMeanings(context, field, type),
      type?.type === 'reflection' && renderForms(context, type),
    ),
  ];
}

function renderForms(context, type) {
  return formsOf(type).map((form, i) => {
    // An async twin's options are an intersection, which would leave the budget in the middle.
    const ordered = form.toSorted((a, b) => isBudget(a.field) - isBudget(b.field));
    const rows = ordered.map((each) => renderField(context, each.field, typeOf(each)));
    return [i > 0 && element('p', { class: 'or' }, 'or'), element('dl', { class: 'fields' }, rows)];
  });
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
