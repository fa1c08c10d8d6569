// How the command ends: its exit codes, and the error for a wrong use of it.

export const SUCCESS = 0;
/** The puzzle has no solution, or no single one, or none was found within the budget. */
export const NO_SOLUTION = 1;
export const BAD_INPUT = 2;

export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function exitCodeOf({ status }: { readonly status: string }): number {
  return status === 'solved' ? SUCCESS : NO_SOLUTION;
}
