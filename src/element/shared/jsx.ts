// A tag's props in React's JSX. No type of React's is named, since most users don't have them.

import type { GameElement } from './interface.js';

/** What React allows on any tag, such as `className` and `key`, read from its own list of tags. */
type CommonProps<Tags> = Tags extends { div: infer Props } ? Omit<Props, 'ref'> : unknown;

/** React passes a prop on as it comes, so text will do for a number or a switch. */
type MirrorProps<Element, Mirror extends keyof Element> = {
  readonly [Name in Mirror]?: Element[Name] | string | undefined;
};

/** From React 19 on, `onminesweeper-win` listens to `minesweeper-win`. */
type ListenerProps<Events> = {
  readonly [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void;
};

interface RefProp<Element> {
  readonly ref?: { current: Element | null } | ((element: Element | null) => void) | null;
}

/** `Tags` is `this` in React's `IntrinsicElements`. `Mirror` names the element's writable properties. */
export type TagProps<
  Tags,
  Element extends GameElement,
  Mirror extends keyof Element,
  Events,
> = CommonProps<Tags> &
  MirrorProps<Element, Mirror | 'seed' | 'difficulty' | 'hints' | 'storageKey'> &
  ListenerProps<Events> &
  RefProp<Element>;
