// The box for a visitor's own text, which is typed or opened from a file.

import { button, find, onClick } from './dom.js';
import { messageOf } from './messages.js';
import { retrieve, store } from './storage.js';
import { dropVerdictsOn } from './verdicts.js';

/** A text box freezes the page on much more. */
const LARGEST_FILE_MB = 2;
const STORAGE_KEY = `text-${location.pathname}`;

/** It throws for text that it can't read, before it changes anything. */
export type UseText = (text: string, source: 'box' | 'file') => unknown;

export class PasteBox {
  readonly alert = find('paste-error');
  private readonly box = find('pasted', HTMLTextAreaElement);
  /** What the visitor last typed, which outlasts a reload and any text that the page puts there. */
  private typed = retrieve(STORAGE_KEY) as string | null;
  private readonly restoreButton = button('Bring back my text', () => {
    this.replace(this.typed ?? '');
    this.box.focus();
  });

  constructor(private readonly use: UseText) {
    this.box.value = this.typed ?? this.box.value;
    this.restoreButton.hidden = true;
    this.box.closest('section')!.append(this.restoreButton);
    this.box.addEventListener('input', () => {
      this.typed = this.box.value;
      store(STORAGE_KEY, this.typed);
      this.restoreButton.hidden = true;
      dropVerdictsOn('text');
    });
    onClick('load', () => {
      this.load('box');
    });
    if (document.getElementById('file')) this.offerFiles();
  }

  holds(text: string): boolean {
    // A text box has only one kind of line end.
    return this.box.value === text.replace(/\r\n?/g, '\n');
  }

  /** Puts text in the box, and offers the way back to any that the visitor had typed. */
  replace(text: string): void {
    if (this.holds(text)) return;
    this.box.value = text;
    this.restoreButton.hidden = !this.typed?.trim() || this.holds(this.typed);
    dropVerdictsOn('text');
  }

  load(source: 'box' | 'file'): void {
    this.alert.textContent = '';
    try {
      this.use(this.box.value, source);
    } catch (error) {
      this.alert.textContent = messageOf(error);
    }
  }

  /** Makes the button `#open` ask for a file, through the hidden input `#file`. */
  private offerFiles(): void {
    const input = find('file', HTMLInputElement);
    onClick('open', () => {
      input.click();
    });
    input.addEventListener('change', () => {
      const file = input.files?.[0];
      if (file) void this.open(file);
      // Or else opening the same file again would be no change.
      input.value = '';
    });
  }

  private async open(file: File): Promise<void> {
    // A verdict on the last text would be taken for one on this file, even if the file is refused.
    dropVerdictsOn('text');
    try {
      if (file.size > LARGEST_FILE_MB * 1e6) {
        throw new RangeError(`this page opens files of up to ${LARGEST_FILE_MB} MB.`);
      }
      this.replace(await file.text());
      this.load('file');
    } catch (error) {
      this.alert.textContent = `${file.name}: ${messageOf(error)}`;
    }
  }
}
