// The library's errors, for a visitor, who has no call to add an option to.

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/give the option mines, or/, 'give'],
  [/(?:give|set) the option notation.*/, 'write the moves out one by one'],
  [/give the option skip/, 'leave the tiles alone on their lines'],
  [/give the option symbols/, 'write the digits as 1 to 9, then A, B and so on'],
  [/give the option (?:width|size)/, 'put each row alone on a line'],
  [/give the option style/, 'write it in another form'],
  [/within (?:maxSteps|timeoutMs) \(\S+\)/, 'in time'],
];

export function messageOf(error: unknown): string {
  const original = error instanceof Error ? error.message : String(error);
  const message = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), original);
  return message.charAt(0).toUpperCase() + message.slice(1);
}
