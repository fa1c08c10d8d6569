// The look of the cells, over that of the frame.

export const CSS = `
:host {
  --_size: var(--mine-sweeper-cell-size, 1.875rem);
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
[part~=hint]::after, [part~=guess]::after { content: ''; inset: 14%; border: 3px solid var(--_hint); border-radius: 50%; }
[part~=guess]::after { border-style: dotted; border-color: var(--_proof); }
[part~=proof]::after { content: ''; inset: 0; border: 2px dashed var(--_proof); border-radius: inherit; }
[part~=covered][part~=deduced]::after { content: ''; inset: 32%; border: 3px solid var(--_danger); rotate: 45deg; }

@media (hover: hover) {
  [part~=covered]:hover { filter: brightness(1.1); }
}
@media (pointer: coarse) {
  :host { --_size: var(--mine-sweeper-cell-size, 2.125rem); }
}
@media (forced-colors: active) {
  [part~=cell] { border: none; }
  [part~=covered], [part~=flagged], [part~=wrong-flag] { border: 2px solid ButtonText; outline-color: Highlight; }
  [part~=exploded] { forced-color-adjust: none; background: Highlight; color: HighlightText; }
}
`;
