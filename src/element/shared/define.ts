// The shell of a custom element. Its class is made on demand, because a server has no HTMLElement.

import type { Stored } from '../../index.js';
import { isOn, readText } from './attributes.js';

/** What runs one element's game. The shell keeps it out of a script's reach. */
export interface Controller {
  readonly elapsedMs: number;
  /** Adds its listeners, which must all end with `signal`: the element has then left the page. */
  connect(signal: AbortSignal): void;
  /** Follows a change of attributes. */
  configure(): void;
  newGame(): void;
  save(): Stored | null;
  restore(saved: unknown): void;
}

/** What the property that mirrors an attribute gives: a string, a number or a boolean. */
export type AttributeKind = 'text' | 'number' | 'switch';

const SHARED_ATTRIBUTES = { seed: 'text', hints: 'switch', 'storage-key': 'text' } as const;

export interface Definition<Own extends Controller> {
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
  { attributes: ownAttributes, create, getters, methods = {} }: Definition<Own>,
): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  const attributes = { ...SHARED_ATTRIBUTES, ...ownAttributes };

  class GameElement extends HTMLElement {
    static readonly observedAttributes = [...Object.keys(attributes), 'lang'];

    #controller: Own | undefined;
    #connection: AbortController | undefined;

    static {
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
      for (const name of Object.keys(attributes).map(propertyOf)) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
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
      this.#control().connect(this.#connection.signal);
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
      this.#connection = undefined;
    }

    attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
      if (before !== after) this.#controller?.configure();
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
      if (kind === 'switch') return isOn(this, attribute);
      const text = readText(this, attribute) ?? null;
      return kind === 'number' && text !== null ? Number(text) : text;
    },
    set(this: HTMLElement, value: string | number | boolean | null | undefined) {
      if (value === null || value === undefined) this.removeAttribute(attribute);
      else if (typeof value === 'boolean') this.setAttribute(attribute, value ? 'on' : 'off');
      else this.setAttribute(attribute, String(value));
    },
  };
}
