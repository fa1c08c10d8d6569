// The shortcut for a 9×9 with dots or zeros. That is nearly every line of a big file, and needs none
// of the general reader's work.

/** The clues of 81 characters. */
export function readPlainLine(cells: string): string | undefined {
  // One range, with the slash that lies in it ruled out apart, is matched twice as fast as two.
  if (/[^.-9]/.test(cells) || cells.includes('/')) return undefined;
  return cells.includes('0') ? cells.replaceAll('0', '.') : cells;
}

/** The clues of a line of a list, alone or before a remark with no tag and nothing like a puzzle. */
export function readListedLine(text: string): string | undefined {
  if (text.length <= 81) return text.length === 81 ? readPlainLine(text) : undefined;
  const remark = text.slice(81);
  if (!/^[\s,;:]/.test(remark) || /=|diag|box|regions|[._*x-]{2}|000/i.test(remark))
    return undefined;
  const clues = readPlainLine(text.slice(0, 81));
  // A full grid may be the solution, with its puzzle after it.
  return clues?.includes('.') ? clues : undefined;
}
