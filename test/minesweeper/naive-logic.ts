// What numbers prove, by brute force, on any surface of surfaces.ts. It shares no code with the engine.
// A scene is `{ touching, views, total, known }`: a view is a number on an open cell, and `known` has mines.

const isOpen = (view) => typeof view === 'number';

export const numbersOf = ({ views }) => [...views.keys()].filter((cell) => isOpen(views[cell]));

const unknownOf = ({ views, known }, cells) =>
  cells.filter((cell) => !isOpen(views[cell]) && !known.includes(cell));

function clueOf(scene, number) {
  const around = scene.touching[number];
  const need = scene.views[number] - around.filter((cell) => scene.known.includes(cell)).length;
  return { need, cells: unknownOf(scene, around) };
}

/** For each unknown cell that the numbers touch, or each of all `withTotal`, its share of mined layouts. */
export function risksOf(scene, numbers, withTotal) {
  const clues = numbers.map((number) => clueOf(scene, number));
  const touched = [...new Set(clues.flatMap((clue) => clue.cells))];
  const cells = withTotal ? unknownOf(scene, [...scene.views.keys()]) : touched;
  const left = scene.total - scene.known.length;
  const layouts = [];
  function extend(mines, next) {
    const rest = cells.slice(next);
    const fits = ({ need, cells: own }) => {
      const laid = own.filter((cell) => mines.includes(cell)).length;
      return laid <= need && laid + own.filter((cell) => rest.includes(cell)).length >= need;
    };
    if (!clues.every(fits) || (withTotal && !fits({ need: left, cells }))) return;
    if (rest.length === 0) return void layouts.push(mines);
    extend(mines, next + 1);
    extend([...mines, rest[0]], next + 1);
  }
  extend([], 0);
  const shareOf = (cell) =>
    layouts.filter((layout) => layout.includes(cell)).length / layouts.length;
  return new Map(cells.map((cell) => [cell, shareOf(cell)]));
}

/** Whether the numbers prove some cell safe by that rule and the weaker ones. */
export function findsSafe(scene, numbers, rule) {
  if (rule === 'frontier' || rule === 'count') {
    return [...risksOf(scene, numbers, rule === 'count').values()].includes(0);
  }
  const nothing = { need: 0, cells: [] };
  const clues = [nothing, ...numbers.map((number) => clueOf(scene, number))];
  const found = [];
  for (const a of clues) {
    for (const b of rule === 'pair' || a === nothing ? clues : [nothing]) {
      const onlyA = a.cells.filter((cell) => !b.cells.includes(cell));
      if (a.need - b.need !== onlyA.length) continue;
      if (b.cells.some((cell) => !a.cells.includes(cell))) return true;
      found.push(...onlyA);
    }
  }
  return (
    found.length > 0 && findsSafe({ ...scene, known: [...scene.known, ...found] }, numbers, rule)
  );
}

export function* subsetsOf(items, size) {
  if (size === 0) return yield [];
  for (const [i, item] of items.entries()) {
    for (const rest of subsetsOf(items.slice(i + 1), size - 1)) yield [item, ...rest];
  }
}
