// Confirms a step from what it states, with no code of the library. The step names cells, houses and
// candidates; the checker keeps the cells, and the digits in houses, whose every option is among
// those candidates, and shows by exhaustion that they can't all be filled against the conclusion.

/** A plain model of a grid. `houses` maps the JSON of a step's house to its cells. */
export class Model {
  constructor(width, houses, digits, touches = () => false) {
    this.width = width;
    this.houses = houses;
    const all = [...houses.values()];
    this.peers = digits.map((_, cell) => {
      const own = all.filter((house) => house.includes(cell));
      const sees = (other) => own.some((house) => house.includes(other)) || touches(cell, other);
      return new Set([...digits.keys()].filter((other) => other !== cell && sees(other)));
    });
    this.digits = digits.map(() => 0);
    this.options = digits.map((_, cell) => {
      const { length } = all.find((house) => house.includes(cell));
      return new Set(Array.from({ length }, (_, i) => i + 1));
    });
    digits.forEach((digit, cell) => digit && this.place(cell, digit));
  }

  index = ({ x, y }) => y * this.width + x;
  pair = ({ cell, digit }) => [this.index(cell), digit];
  has = ([cell, digit]) => this.options[cell].has(digit);
  cellsOf = (house) => this.houses.get(JSON.stringify(house));
  inCell = (cell) => [...this.options[cell]].map((digit) => [cell, digit]);
  inHouse = (cells, digit) => cells.map((cell) => [cell, digit]).filter(this.has);
  clash = ([a, d], [b, e]) => (a === b ? d !== e : d === e && this.peers[a].has(b));

  place(cell, digit) {
    this.digits[cell] = digit;
    this.options[cell].clear();
    for (const peer of this.peers[cell]) this.options[peer].delete(digit);
  }

  take({ placements, eliminations }) {
    for (const [cell, digit] of eliminations.map(this.pair)) this.options[cell].delete(digit);
    for (const [cell, digit] of placements.map(this.pair)) this.place(cell, digit);
  }

  /** Each cell and each digit in a house, as the list of its options. */
  allNeeds(cells = [...this.digits.keys()], houses = [...this.houses.values()]) {
    const inHouses = houses.flatMap((house) => house.map((_, i) => this.inHouse(house, i + 1)));
    return [...cells.map(this.inCell), ...inHouses].filter((options) => options.length > 0);
  }

  statedNeeds(step) {
    const stated = new Set(step.candidates.map((it) => String(this.pair(it))));
    return this.allNeeds(step.cells.map(this.index), step.houses.map(this.cellsOf)).filter(
      (options) => options.every((option) => stated.has(String(option))),
    );
  }

  /** What is left of the needs once a candidate is true. */
  assume(needs, chosen) {
    return needs
      .filter((options) => !options.some((option) => same(option, chosen)))
      .map((options) => options.filter((option) => !this.clash(option, chosen)));
  }

  canMeet(needs) {
    if (needs.length === 0) return true;
    const tightest = needs.reduce((a, b) => (b.length < a.length ? b : a));
    return tightest.some((option) => this.canMeet(this.assume(needs, option)));
  }

  /** Why the step does not follow, with any `given` needs, or undefined if it does. */
  fault(step, given = []) {
    const [placed, struck] = [step.placements.map(this.pair), step.eliminations.map(this.pair)];
    if (placed.length + struck.length === 0) return 'it changes nothing';
    const named = [...placed, ...struck, ...step.candidates.map(this.pair)];
    if (!named.every(this.has)) return 'it names a candidate that is not there';
    const needs =
      step.rule === 'hypothesis' ? this.allNeeds() : [...this.statedNeeds(step), ...given];
    const without = (it) => needs.map((options) => options.filter((option) => !same(option, it)));
    if (placed.some((it) => this.canMeet(without(it)))) return 'a placement does not follow';
    if (struck.some((it) => this.canMeet(this.assume(needs, it))))
      return 'a strike does not follow';
    return this.linkFault(step, needs) ?? this.trialFault(step);
  }

  linkFault({ links }, needs) {
    const pairs = links.map(({ from, to, kind }) => [this.pair(from), this.pair(to), kind]);
    for (const [from, to, kind] of pairs) {
      if (kind === 'weak' && !this.clash(from, to)) return 'a weak link is none';
      const sources = pairs
        .filter((it) => it[2] === 'strong' && same(it[1], to))
        .map((it) => it[0]);
      const isCovered = (option) => [to, ...sources].some((it) => same(it, option));
      if (kind === 'strong' && !needs.some((options) => options.every(isCovered))) {
        return 'a strong link is none';
      }
    }
    return undefined;
  }

  trialFault({ trial }) {
    if (!trial) return undefined;
    const truths = [this.pair(trial.assumption)];
    const left = ({ cell, house, digit }) =>
      (house == null
        ? this.inCell(this.index(cell))
        : this.inHouse(this.cellsOf(house), digit)
      ).filter((option) => !truths.some((truth) => this.clash(option, truth)));
    for (const consequence of trial.consequences) {
      const forced = this.pair(consequence);
      if (!left(consequence).every((it) => same(it, forced))) return 'a consequence is not forced';
      truths.push(forced);
    }
    return left(trial.deadEnd).length > 0 ? 'the dead end is none' : undefined;
  }
}

const same = (a, b) => a[0] === b[0] && a[1] === b[1];
