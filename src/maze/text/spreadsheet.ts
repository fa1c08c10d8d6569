// A picture in characters as a spreadsheet saves it: a row or a character to a field, perhaps quoted.

import { readLines, type Line } from '../../core/text/lines.js';
import { LONGEST_LINE } from './draft.js';

const NO_PICTURE = /[^-+|#.*•·█segox\u2500-\u257f\s,;"]/i;

/** The lines of a text, with the fields of such rows run together. An empty field is a space. */
export function* readPictureLines(text: string): Generator<Line, void> {
  for (const line of readLines(text)) {
    if (line.text.length > LONGEST_LINE || !/[,;"]/.test(line.text) || NO_PICTURE.test(line.text)) {
      yield line;
    } else {
      const fields = line.text.replaceAll('"', '').split(/[,;]/);
      yield {
        ...line,
        text: fields
          .map((field) => field || ' ')
          .join('')
          .trimEnd(),
      };
    }
  }
}
