// What a key does, apart from moving.

import type { Tool } from './icons.js';

export type KeyCommand =
  Exclude<Tool, 'marks'> | 'hint' | 'close' | { readonly digit: number; readonly isMark: boolean };

const COMMANDS: Partial<Record<string, KeyCommand>> = {
  backspace: 'erase',
  delete: 'erase',
  '0': 'erase',
  '.': 'erase',
  ' ': 'pencil',
  h: 'hint',
  '?': 'hint',
  escape: 'close',
};

type Key = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

export function commandOf(event: Key, largestDigit: number): KeyCommand | undefined {
  const { code, shiftKey, ctrlKey, metaKey, altKey } = event;
  const key = event.key.toLowerCase();
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (key === 'z') return shiftKey ? 'redo' : 'undo';
    return key === 'y' && ctrlKey ? 'redo' : undefined;
  }
  // A French keyboard needs Shift for its digits, so Shift pencils only where it hides the digit.
  const isTyped = /^[\da-z]$/.test(key);
  const digit = parseInt(isTyped ? key : (/^Digit(\d)$/.exec(code)?.[1] ?? ''), 36);
  if (digit >= 1 && digit <= largestDigit) {
    return { digit, isMark: shiftKey && (!isTyped || digit > 9) };
  }
  return COMMANDS[key];
}
