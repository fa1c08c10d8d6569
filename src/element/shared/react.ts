// The props that React fails to pass on.
//
// React writes no attribute for `false` or for an object, and it sets no property on a tag that it
// hydrates, or on one that is not yet defined. Such a prop is then found only in React's own note on
// the element. If React stops leaving that note, `hints="off"` still works.

const NOTE_PREFIX = '__reactProps$';

type Props = Readonly<Record<string, unknown>>;

/** The props of an element that React has already rendered. */
export function reactPropsOf(element: Element): Props {
  const key = Object.keys(element).find((name) => name.startsWith(NOTE_PREFIX));
  return key === undefined ? {} : (Reflect.get(element, key) as Props);
}

/** Calls `onRender` when React first renders or hydrates an element that has this prototype. */
export function watchForReact(prototype: Element, onRender: (element: Element) => void): void {
  // The note's name has a random ending, so no setter can wait for it.
  const set: ProxyHandler<object>['set'] = (target, key, value, element: Element) => {
    const isSet = Reflect.set(target, key, value, element);
    if (typeof key === 'string' && key.startsWith(NOTE_PREFIX)) onRender(element);
    return isSet;
  };
  const parent = Object.create(Object.getPrototypeOf(prototype) as object) as object;
  Object.setPrototypeOf(prototype, new Proxy(parent, { set }));
}
