// The box for a visitor's own text, which is typed or opened from a file.

import { find, onClick } from './dom.js';
import { messageOf } from './messages.js';

/** A text box freezes the page on much more. */
const LARGEST_FILE_MB = 2;

export class PasteBox {
  readonly box = find('pasted', HTMLTextAreaElement);
  readonly alert = find('paste-error');

  /** `use` throws for text that it can't read, before it changes anything. */
  constructor(private readonly use: (text: string) => unknown) {
    onClick('load', () => {
      this.load(this.box.value);
    });
  }

  load(text: string): void {
    this.box.value = text;
    this.alert.textContent = '';
    try {
      this.use(text);
    } catch (error) {
      this.alert.textContent = messageOf(error);
    }
  }

  /** Makes the button `#open` ask for a file, through the hidden input `#file`. */
  offerFiles(): void {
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
    try {
      if (file.size > LARGEST_FILE_MB * 1e6) {
        throw new RangeError(`this page opens files of up to ${LARGEST_FILE_MB} MB.`);
      }
      this.load(await file.text());
    } catch (error) {
      this.alert.textContent = `${file.name}: ${messageOf(error)}`;
    }
  }
}
