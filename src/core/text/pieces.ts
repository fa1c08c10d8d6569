// A text that comes in pieces, which may stop anywhere, as runs of whole lines.

/** JSON or XML may have a whole file on one line. */
const DATA_START = /^\W{0,9}(?:\{\s*"|<[?a-z])/;
const LONGEST_DATA = 2 ** 24;

export class LineJoiner {
  readonly #longestLine: number;
  #unfinished = '';
  #endedInCr = false;

  constructor(longestLine: number) {
    this.#longestLine = longestLine;
  }

  /** The lines that the piece ends. */
  add(piece: string, isLast: boolean): string {
    const text = this.#endedInCr && piece.startsWith('\n') ? piece.slice(1) : piece;
    if (piece) this.#endedInCr = piece.endsWith('\r');
    const end = isLast ? text.length : endOfLastLine(text);
    const whole = isLast || end > 0 ? this.#unfinished + text.slice(0, end) : '';
    this.#unfinished = this.#clip((whole ? '' : this.#unfinished) + text.slice(end));
    return whole;
  }

  /** Keeps one character past the limit, which is enough for the line to be refused. */
  #clip(text: string): string {
    const most = DATA_START.test(text) ? LONGEST_DATA : this.#longestLine;
    return text.length > most ? text.slice(0, most) + text.slice(most).trim().slice(0, 1) : text;
  }
}

function endOfLastLine(text: string): number {
  const end = text.lastIndexOf('\n') + 1;
  return end + text.slice(end).lastIndexOf('\r') + 1;
}
