// The shell of a custom element. Its class is made on demand, because a server has no HTMLElement.

import type { Stored } from '../../index.js';
import { isOn, readText, spellingsOf } from './attributes.js';
import { watchLanguage } from './language.js';
import { reactPropsOf, watchForReact } from './react.js';

/** What runs one element's game. The shell keeps it out of a script's reach. */
export interface Controller {
  readonly elapsedMs: number;
  /** Adds its listeners, which must all end with `signal`: the element has then left the page. */
  connect(signal: AbortSignal): void;
  /** Follows a change of attributes, of messages or of language. */
  configure(): void;
  newGame(): void;
  save(): Stored | null;
  restore(saved: unknown): void;
}

/** What the property that mirrors an attribute gives: a string, a number or a boolean. */
export type AttributeKind = 'text' | 'number' | 'switch';

const SHARED_ATTRIBUTES = {
  seed: 'text',
  difficulty: 'text',
  hints: 'switch',
  'storage-key': 'text',
} as const;

export interface ElementDefinition<Own extends Controller> {
  /** Beside those that every element has. */
  readonly attributes: Readonly<Record<string, AttributeKind>>;
  readonly create: (host: HTMLElement) => Own;
  /** The element's own read-only properties. */
  readonly getters: Readonly<Record<string, (controller: Own) => unknown>>;
  /** The element's own methods. */
  readonly methods?: Readonly<Record<string, (controller: Own, argument: never) => void>>;
}

/** Does nothing on a server, or if the tag is already defined. */
export function defineElement<Own extends Controller>(
  tag: string,
  { attributes: ownAttributes, create, getters, methods = {} }: ElementDefinition<Own>,
): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  const attributes = { ...SHARED_ATTRIBUTES, ...ownAttributes };
  const properties = [...Object.keys(attributes).map(propertyOf), 'messages'];

  class GameElement extends HTMLElement {
    static readonly observedAttributes = [...Object.keys(attributes).flatMap(spellingsOf), 'lang'];

    #controller: Own | undefined;
    #connection: AbortController | undefined;
    #messages: unknown = null;

    static {
      watchForReact(this.prototype, (element) => {
        if (element instanceof GameElement) element.#takeReactProps();
      });
      for (const [attribute, kind] of Object.entries(attributes)) {
        Object.defineProperty(this.prototype, propertyOf(attribute), mirror(attribute, kind));
      }
      for (const [name, getter] of Object.entries(getters)) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: GameElement) {
            return getter(this.#control());
          },
        });
      }
      for (const [name, method] of Object.entries(methods)) {
        Object.assign(this.prototype, {
          [name](this: GameElement, argument: never) {
            method(this.#control(), argument);
          },
        });
      }
    }

    constructor() {
      super();
      // A property that was set before the tag was defined would hide its mirror.
      for (const name of properties) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#takeReactProps();
    }

    get messages(): unknown {
      return this.#messages;
    }

    set messages(messages: unknown) {
      this.#messages = messages ?? null;
      this.#controller?.configure();
    }

    get elapsedMs(): number {
      return this.#control().elapsedMs;
    }

    newGame(): void {
      this.#control().newGame();
    }

    save(): Stored | null {
      return this.#control().save();
    }

    restore(saved: unknown): void {
      // Null is what a page reads from its storage on the first visit.
      if (saved !== null) this.#control().restore(saved);
    }

    connectedCallback(): void {
      if (this.#connection) return;
      this.#connection = new AbortController();
      const controller = this.#control();
      controller.connect(this.#connection.signal);
      watchLanguage(this, this.#connection.signal, controller.configure.bind(controller));
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
      this.#connection = undefined;
    }

    attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
      if (before !== after) this.#controller?.configure();
    }

    #takeReactProps(): void {
      for (const [name, value] of Object.entries(reactPropsOf(this))) {
        const isLost = value === false || name === 'messages';
        if (isLost && properties.includes(name)) Reflect.set(this, name, value);
      }
    }

    /** Made at first use, so that the first attributes build one board between them. */
    #control(): Own {
      return (this.#controller ??= create(this));
    }
  }

  customElements.define(tag, GameElement);
}

/** `firstClick` for `first-click`. */
function propertyOf(attribute: string): string {
  return attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** A property that keeps its value in an attribute. Null and undefined remove the attribute. */
function mirror(attribute: string, kind: AttributeKind): PropertyDescriptor {
  return {
    configurable: true,
    get(this: HTMLElement) {
      const text = readText(this, attribute) ?? null;
      // Vue turns undefined into false for a property that holds a boolean, and it binds an
      // element's properties before it puts the element on the page.
      if (kind === 'switch')
        return text === null && !this.isConnected ? null : isOn(this, attribute);
      return kind === 'number' && text !== null ? Number(text) : text;
    },
    set(this: HTMLElement, value: string | number | boolean | null | undefined) {
      const text = typeof value === 'boolean' ? (value ? 'on' : 'off') : value;
      if (text !== null && text !== undefined) this.setAttribute(attribute, String(text));
      else for (const spelling of spellingsOf(attribute)) this.removeAttribute(spelling);
    },
  };
}
