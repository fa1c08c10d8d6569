// The packed JSON that a link carries.

import lzString from 'lz-string';

/** Unpacking can grow as the square of the length. Real payloads have a few thousand characters. */
const LONGEST_PAYLOAD = 20_000;
const LONGEST_JSON = 1_000_000;

function checkLength(payload: string): string {
  if (payload.length <= LONGEST_PAYLOAD) return payload;
  throw new RangeError(`a link holds ${LONGEST_PAYLOAD} characters at most, not ${payload.length}`);
}

export function pack(json: unknown): string {
  return checkLength(lzString.compressToBase64(JSON.stringify(json)));
}

/** What follows the payload on its line does no harm, since the payload marks its own end. */
export function unpack(line: string): unknown {
  const decoded = line.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  // Some programs turn the plus signs of an address into spaces.
  const payload = checkLength(/^[a-z\d+/ ]*/i.exec(decoded)![0].replaceAll(' ', '+'));
  try {
    const json = lzString.decompressFromBase64(payload);
    if (json.length <= LONGEST_JSON) return JSON.parse(json);
  } catch {
    // Both the unpacking and the JSON fail on damage, for which one message will do.
  }
  throw new RangeError("this link is cut short or damaged, so it can't be unpacked");
}
