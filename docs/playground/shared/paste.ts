// The box for a visitor's own text, which is typed, opened from a file or carried by a link.

import { find, onClick } from './dom.js';
import { messageOf, runWork, type Job } from './work.js';

/** A text box freezes the page on much more. */
const LARGEST_FILE_MB = 2;

export interface PasteActions<Value> {
  /** What the progress bar calls `use`. */
  readonly label: string;
  /** Must change nothing, so that text that can't be read costs the visitor nothing. */
  readonly read: (text: string) => Value;
  readonly use: (value: Value, job: Job) => Promise<void> | void;
}

export class PasteBox<Value> {
  private readonly box = find('pasted', HTMLTextAreaElement);
  private readonly alert = find('paste-error');

  constructor(private readonly actions: PasteActions<Value>) {
    onClick('load', () => {
      this.load(this.box.value);
    });
  }

  load(text: string): void {
    const { label, read, use } = this.actions;
    this.box.value = text;
    try {
      const value = read(text);
      void runWork(label, this.alert, (job) => use(value, job));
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
