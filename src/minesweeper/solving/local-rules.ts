// The two cheap rules, `single` and `pair`, which decide nearly every cell of a game.

import { countBits } from '../../core/bits.js';
import { FRONTIER, PAIR, SINGLE } from '../rules.js';
import {
  isOnFrontier,
  needOf,
  OPEN,
  PICTURE,
  PICTURE_ROW,
  undecidedAround,
  WAITING,
} from './cell-word.js';
import type { Knowledge } from './knowledge.js';

/** Short enough that the caller can keep to its deadline. */
const NUMBERS_PER_BATCH = 2048;

/** Works through the lists of `single` and `pair`. Returns the numbers looked at: 0 at a standstill. */
export function applyLocalRules(knowledge: Knowledge, maxLevel: number): number {
  const { words, workLists } = knowledge;
  const forSingle = workLists[SINGLE];
  const forPair = workLists[PAIR];
  let looked = 0;
  for (; looked < NUMBERS_PER_BATCH && !knowledge.isCleared; looked++) {
    if (forSingle.length > 0) {
      const number = forSingle.pop()!;
      words[number]! &= ~WAITING;
      if (!applySingle(knowledge, number)) knowledge.enlist(PAIR, number);
    } else if (forPair.length > 0 && maxLevel >= PAIR) {
      const number = forPair.pop()!;
      words[number]! &= ~(WAITING << PAIR);
      if (!isOnFrontier(words[number]!)) continue;
      // After a success, the number may have more to give with another partner.
      knowledge.enlist(applyPair(knowledge, number) ? SINGLE : FRONTIER, number);
    } else {
      break;
    }
  }
  return looked;
}

/** Returns whether the number is finished with. */
function applySingle(knowledge: Knowledge, number: number): boolean {
  const word = knowledge.words[number]!;
  if (!(word & OPEN)) return true;
  const need = needOf(word);
  const undecided = undecidedAround(word);
  if (need > 0 && need < undecided) return false;
  if (need < 0 || need > undecided) {
    knowledge.isContradictory = true;
  } else if (undecided > 0) {
    knowledge.witness?.begin(SINGLE, [number]);
    knowledge.decideAround(number, word & PICTURE, need > 0);
  }
  return true;
}

/**
 * If one number needs more mines than another by exactly the cells that it alone touches, those are
 * all mines, and the cells that the other alone touches are all safe.
 */
function applyPair(knowledge: Knowledge, number: number): boolean {
  const { words } = knowledge;
  const { stride } = knowledge.grid;
  const word = words[number]!;
  const picture = word & PICTURE;
  for (let dy = -2; dy <= 2; dy++) {
    for (let dx = -2; dx <= 2; dx++) {
      const partner = number + dy * stride + dx;
      const partnerWord = words[partner]!;
      if (!(partnerWord & OPEN)) continue;
      const distance = dy * PICTURE_ROW + dx;
      const shared = picture & shift(partnerWord & PICTURE, distance);
      if (shared === 0) continue;
      const own = picture & ~shared;
      const partnersOwn = partnerWord & PICTURE & ~shift(shared, -distance);
      if ((own | partnersOwn) === 0) continue;

      const surplus = needOf(word) - needOf(partnerWord);
      const ownAreMines = surplus === countBits(own);
      if (!ownAreMines && -surplus !== countBits(partnersOwn)) continue;
      knowledge.beginDeduction(PAIR, ownAreMines ? [number, partner] : [partner, number]);
      knowledge.decideAround(number, own, ownAreMines);
      knowledge.decideAround(partner, partnersOwn, !ownAreMines);
      return true;
    }
  }
  return false;
}

function shift(picture: number, distance: number): number {
  return distance >= 0 ? picture << distance : picture >> -distance;
}
