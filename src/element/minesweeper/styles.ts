// The look of the cells, over that of the frame.

/** The corners of a hexagon that lies `inset` pixels within its button, with the first one twice. */
function hexagon(inset: number): string {
  const corners = [
    [50, 0],
    [100, 25],
    [100, 75],
    [50, 100],
    [0, 75],
    [0, 25],
    [50, 0],
  ] as const;
  const inward = (percent: number, pixels: number): string =>
    `calc(${percent}% + ${((50 - percent) / 50) * pixels}px)`;
  return corners.map(([x, y]) => `${inward(x, inset)} ${inward(y, 1.15 * inset)}`).join();
}

export const CSS = `
:host {
  --_size: var(--mine-sweeper-cell-size, 1.875rem);
  --_hex-size: 2rem;
  --_covered: var(--mine-sweeper-covered, light-dark(#bcc8da, #4a566a));
  --_open: var(--mine-sweeper-open, light-dark(#f4f6f9, #12161c));
}
[part~=cell] {
  border: 1px solid var(--_background);
  border-radius: calc(var(--_radius) * 0.4);
  background: var(--_open);
  font-size: calc(var(--_size) * 0.56);
  font-weight: 700;
}
[aria-busy=true] [part~=cell] { cursor: progress; }
[part~=cell]:focus-visible { z-index: 1; outline-offset: -1px; }
[part~=covered], [part~=flagged], [part~=wrong-flag] {
  background: var(--_covered);
  box-shadow: inset 0 -3px #0003, inset 0 1px #fff4;
}
[part~=open] { cursor: default; }
[part~=flagged], [part~=wrong-flag] { color: var(--_danger); }
[part~=exploded] { border-radius: 50%; background: var(--_danger); color: var(--_background); }
[part~=number-1] { color: var(--mine-sweeper-number-1, light-dark(#1849c6, #8ab4ff)); }
[part~=number-2] { color: var(--mine-sweeper-number-2, light-dark(#17722b, #7ad78d)); }
[part~=number-3] { color: var(--mine-sweeper-number-3, light-dark(#c21f1f, #ff948c)); }
[part~=number-4] { color: var(--mine-sweeper-number-4, light-dark(#53269c, #c7a8ff)); }
[part~=number-5] { color: var(--mine-sweeper-number-5, light-dark(#7d1a1a, #ffb870)); }
[part~=number-6] { color: var(--mine-sweeper-number-6, light-dark(#0b6e75, #6fd6dd)); }
[part~=number-7] { color: var(--mine-sweeper-number-7, light-dark(#1c2330, #e7ebf1)); }
[part~=number-8] { color: var(--mine-sweeper-number-8, light-dark(#59636e, #a9b3c1)); }

/* Each part of a hint has a shape of its own: a ring, a frame, a diamond, a broken ring. */
[part~=cell]::after { position: absolute; pointer-events: none; }
[part~=hint]::after, [part~=guess]::after, [part~=safe]::after { content: ''; inset: 14%; border: 3px solid var(--_hint); border-radius: 50%; }
[part~=guess]::after { border-style: dotted; border-color: var(--_proof); }
[part~=proof]::after { content: ''; inset: 0; border: 2px dashed var(--_proof); border-radius: inherit; }
[part~=covered][part~=deduced]::after { content: ''; inset: 32%; border: 3px solid var(--_danger); rotate: 45deg; }

/* Rows of hexagons interlock. A clipped button has no border or outline, so gaps part the cells. */
[part~=hex] { --_size: var(--mine-sweeper-cell-size, var(--_hex-size)); --_corner: calc(var(--_size) * 0.2887); }
[part~=hex] [role=row] + [role=row] { margin-top: calc(-1 * var(--_corner)); }
[part~=hex] [role=row]:nth-child(even) { padding-left: calc(var(--_size) / 2); }
[part~=hex] :is([role=row], [role=gridcell]) { pointer-events: none; }
[part~=hex] [part~=cell] {
  height: calc(4 * var(--_corner));
  border: none;
  border-radius: 0;
  outline: none;
  font-size: calc(var(--_size) * 0.52);
  clip-path: polygon(${hexagon(1)});
  pointer-events: auto;
}
[part~=hex] :is([part~=covered], [part~=flagged], [part~=wrong-flag]) {
  background-image: conic-gradient(from -60deg at 50% calc(100% - 4.5px), transparent 120deg, #0003 0);
  box-shadow: none;
}
[part~=hex] [part~=cell]:focus-visible::before {
  content: '';
  position: absolute;
  inset: 0;
  background: var(--_accent);
  clip-path: polygon(evenodd, ${hexagon(0)}, ${hexagon(4)});
}
[part~=hex] :is([part~=hint], [part~=guess], [part~=safe])::after { inset: 22.3% 18%; }
[part~=hex] [part~=proof]::after { inset: 12.8% 7%; border-radius: 50%; }
[part~=hex] [part~=covered][part~=deduced]::after { inset: 34.4% 32%; }

@media (hover: hover) {
  [part~=covered]:hover { filter: brightness(1.1); }
}
@media (pointer: coarse) {
  :host { --_size: var(--mine-sweeper-cell-size, 2.125rem); --_hex-size: 2.1875rem; }
}
@media (forced-colors: active) {
  [part~=cell] { border: none; }
  [part~=covered], [part~=flagged], [part~=wrong-flag] { border: 2px solid ButtonText; outline-color: Highlight; }
  [part~=exploded] { forced-color-adjust: none; background: Highlight; color: HighlightText; }
  [part~=hex] :is([part~=covered], [part~=flagged], [part~=wrong-flag]) { forced-color-adjust: none; --_hint: Canvas; --_proof: Canvas; --_danger: Canvas; background: CanvasText; }
  [part~=hex] [part~=cell]:focus-visible { clip-path: none; border-radius: 50%; outline: 3px solid Highlight; outline-offset: 1px; }
  [part~=hex] [part~=cell]:focus-visible::before { content: none; }
}
`;
