// Verdicts and captions, which go as soon as what they are about changes.
//
// An element says what its contents are about in its `data-about` attribute. Whatever is more than
// contents, such as a search in progress, is ended by a listener.

/** The puzzle with its game or its drawing; or the text in the paste box. */
export type Subject = 'board' | 'text';

const listeners: Record<Subject, (() => void)[]> = { board: [], text: [] };

export function onChangeOf(subject: Subject, listener: () => void): void {
  listeners[subject].push(listener);
}

export function dropVerdictsOn(subject: Subject): void {
  for (const verdict of document.querySelectorAll(`[data-about=${subject}]`)) {
    verdict.replaceChildren();
  }
  for (const listener of listeners[subject]) listener();
}
