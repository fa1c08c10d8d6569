// Shares a set of digits out among as many cells, as in a small house: by naked and hidden singles.

/** Mutable. It is given the candidates of some cells, and then tries one set of digits after another. */
export interface Fitter {
  begin(masks: Int32Array, count: number): void;
  /** False if the cells can't hold those digits. */
  fit(digits: number): boolean;
  /** Whether the sets that fitted have used every candidate. */
  hasUsedAll(): boolean;
  /** The candidates of a cell that those sets have used. */
  usedIn(index: number): number;
}

export class GeneralFitter implements Fitter {
  private masks: Int32Array = new Int32Array(0);
  private fitted: number[] = [];
  private used: number[] = [];

  begin(masks: Int32Array, count: number): void {
    this.masks = masks;
    this.fitted.length = this.used.length = count;
    this.used.fill(0);
  }

  fit(digits: number): boolean {
    const { masks, fitted, used } = this;
    for (let i = 0; i < fitted.length; i++) fitted[i] = masks[i]! & digits;
    for (;;) {
      let once = 0;
      let twice = 0;
      let naked = 0;
      for (const mask of fitted) {
        if ((mask & (mask - 1)) === 0) {
          if ((mask & ~naked) === 0) return false;
          naked |= mask;
        }
        twice |= once & mask;
        once |= mask;
      }
      if (once !== digits) return false;
      const hidden = once & ~twice & ~naked;
      if ((hidden | (naked & twice)) === 0) break;
      for (let i = 0; i < fitted.length; i++) {
        const mask = fitted[i]!;
        if ((mask & (mask - 1)) === 0) continue;
        const own = mask & hidden;
        if ((own & (own - 1)) !== 0) return false;
        fitted[i] = own || mask & ~naked;
      }
    }
    for (let i = 0; i < fitted.length; i++) used[i]! |= fitted[i]!;
    return true;
  }

  hasUsedAll(): boolean {
    return this.used.every((digits, i) => digits === this.masks[i]);
  }

  usedIn(index: number): number {
    return this.used[index]!;
  }
}

/**
 * The same for up to six cells with digits up to 9, with no loop over the cells. A word holds three
 * masks, each in a lane of ten bits, whose top bit keeps a subtraction from reaching the next lane.
 */
export class PackedFitter implements Fitter {
  private first = 0;
  private second = 0;
  private usedInFirst = 0;
  private usedInSecond = 0;

  begin(masks: Int32Array, count: number): void {
    const first = masks[0]! | (masks[1]! << 10) | (masks[2]! << 20);
    const second = masks[3]! | (masks[4]! << 10) | (masks[5]! << 20);
    this.first = first & ((1 << (10 * Math.min(count, 3))) - 1);
    this.second = second & ((1 << (10 * Math.max(count - 3, 0))) - 1);
    this.usedInFirst = this.usedInSecond = 0;
  }

  fit(digits: number): boolean {
    let a = this.first & inEachLane(digits);
    let b = this.second & inEachLane(digits);
    for (;;) {
      const openInA = lanesWithAny(withoutLowest(a));
      const openInB = lanesWithAny(withoutLowest(b));
      const naked = inAnyLane((a & ~openInA) | (b & ~openInB));
      const twice = inTwoLanes(a, b);
      const faults =
        (this.first & ~lanesWithAny(a)) |
        (this.second & ~lanesWithAny(b)) |
        (inAnyLane(a | b) ^ digits) |
        inTwoLanes(a & ~openInA, b & ~openInB);
      if (faults !== 0) return false;
      const hidden = inEachLane(digits & ~twice & ~naked);
      if ((hidden | (naked & twice)) === 0) break;
      if ((withoutLowest(a & hidden) | withoutLowest(b & hidden)) !== 0) return false;
      a &= hidden | ~(lanesWithAny(a & hidden) | (inEachLane(naked) & openInA));
      b &= hidden | ~(lanesWithAny(b & hidden) | (inEachLane(naked) & openInB));
    }
    this.usedInFirst |= a;
    this.usedInSecond |= b;
    return true;
  }

  hasUsedAll(): boolean {
    return ((this.first ^ this.usedInFirst) | (this.second ^ this.usedInSecond)) === 0;
  }

  usedIn(index: number): number {
    return (
      (index < 3 ? this.usedInFirst >> (10 * index) : this.usedInSecond >> (10 * index - 30)) &
      0x1ff
    );
  }
}

// 0x100401 has the lowest bit of each lane, and 0x20080200 the top one.

function inEachLane(digits: number): number {
  return Math.imul(digits, 0x100401);
}

function withoutLowest(lanes: number): number {
  return lanes & ((lanes | 0x20080200) - 0x100401);
}

/** All nine digits in each lane that has one. */
function lanesWithAny(lanes: number): number {
  const tops = ((lanes | 0x20080200) - 0x100401) & 0x20080200;
  return tops - (tops >> 9);
}

function inAnyLane(lanes: number): number {
  return (lanes | (lanes >> 10) | (lanes >> 20)) & 0x1ff;
}

function inTwoLanes(a: number, b: number): number {
  const either = a | b;
  return inAnyLane((a & b) | (either & (either >> 10)) | (either & (either >> 20)));
}
