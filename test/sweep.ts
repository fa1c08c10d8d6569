// `npm test` takes a seeded sample of each long sweep, and `npm run test:slow` takes all of it.

export const isSlowRun = process.env.SLOW_TESTS === '1';

/** The count of cases, or the list of them, for this run. */
export const sweep = (quick, slow) => (isSlowRun ? slow : quick);
