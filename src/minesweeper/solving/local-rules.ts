// The two cheap rules, `single` and `pair`, which decide nearly every cell of a game.

import { FRONTIER, PAIR, SINGLE } from '../rules.js';
import { isOnFrontier, needOf, OPEN, WAITING } from './cell-word.js';
import type { Knowledge } from './knowledge.js';

/** Short enough that the caller can keep to its deadline. */
const NUMBERS_PER_BATCH = 2048;

/** Works through the lists of `single` and `pair`. Returns the numbers looked at: 0 if both are empty. */
export function applyLocalRules(knowledge: Knowledge, maxLevel: number): number {
  const { words, workLists } = knowledge;
  const forSingle = workLists[SINGLE];
  const forPair = workLists[PAIR];
  let looked = 0;
  while (looked < NUMBERS_PER_BATCH && !knowledge.isCleared) {
    if (forSingle.length > 0) {
      const number = forSingle.pop()!;
      words[number]! &= ~WAITING;
      if (!applySingle(knowledge, number)) knowledge.enlist(PAIR, number);
    } else if (forPair.length > 0 && maxLevel >= PAIR) {
      const number = forPair.pop()!;
      words[number]! &= ~(WAITING << PAIR);
      if (isOnFrontier(words[number]!)) {
        // After a success, the number may have more to give with another partner.
        knowledge.enlist(knowledge.applyPair(number) ? SINGLE : FRONTIER, number);
      }
    } else {
      break;
    }
    looked++;
  }
  return looked;
}

/** Returns whether the number is finished with. */
function applySingle(knowledge: Knowledge, number: number): boolean {
  const word = knowledge.words[number]!;
  if (!(word & OPEN)) return true;
  const need = needOf(word);
  const undecided = knowledge.countUndecidedAround(number);
  if (need > 0 && need < undecided) return false;
  if (need < 0 || need > undecided) {
    knowledge.isContradictory = true;
  } else if (undecided > 0) {
    knowledge.listener?.begin(SINGLE, [number]);
    knowledge.decideAround(number, need > 0);
  }
  return true;
}
