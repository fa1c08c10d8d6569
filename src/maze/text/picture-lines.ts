// The lines of a picture in characters, where columns count and `#` is a wall and not a comment.

import { readLines, type Line } from '../../core/text/lines.js';
import { withoutNote } from '../../core/text/notes.js';
import { LONGEST_LINE } from './draft.js';

const NO_PICTURE = /[^-+|#.*•·█segox\u2500-\u257f\s,;"]/i;

/** Markup leaves no spaces behind, and a spreadsheet's fields are run together, a space if empty. */
export function* readPictureLines(text: string): Generator<Line, void> {
  let width = 0;
  const isAsWide = (row: Line): boolean =>
    width > 2 && row.text.length === width && !NO_PICTURE.test(row.text);
  for (const whole of readLines(text, () => '')) {
    const line = whole.text.length > width && width > 2 ? withoutNote(whole, isAsWide) : whole;
    const isPicture = line.text.length <= LONGEST_LINE && !NO_PICTURE.test(line.text);
    if (line.text !== '') width = isPicture ? line.text.length : 0;
    yield isPicture && /[,;"]/.test(line.text) ? { ...line, text: joinFields(line) } : line;
  }
}

function joinFields({ text }: Line): string {
  const fields = text.replaceAll('"', '').split(/[,;]/);
  return fields
    .map((field) => field || ' ')
    .join('')
    .trimEnd();
}
