// The element's look. A constructed sheet is no inline style, so `style-src 'self'` allows it.

const CSS = `
:host {
  display: inline-block;
  max-width: 100%;
  min-width: 0;
  vertical-align: top;
  color-scheme: light dark;
  --_size: var(--mine-sweeper-cell-size, 1.875rem);
  --_radius: var(--mine-sweeper-radius, 0.75rem);
  --_background: var(--mine-sweeper-background, light-dark(#fff, #1a1f27));
  --_text: var(--mine-sweeper-text, light-dark(#1c2330, #e7ebf1));
  --_line: var(--mine-sweeper-line, light-dark(#d5dae2, #363e4b));
  --_covered: var(--mine-sweeper-covered, light-dark(#bcc8da, #4a566a));
  --_open: var(--mine-sweeper-open, light-dark(#f4f6f9, #12161c));
  --_accent: var(--mine-sweeper-accent, light-dark(#2453c9, #93b4ff));
  --_danger: var(--mine-sweeper-danger, light-dark(#b3261e, #ff9d94));
  --_hint: var(--mine-sweeper-hint, light-dark(#0b6a34, #74e0a0));
  --_proof: var(--mine-sweeper-proof, light-dark(#9a4d00, #ffc46b));
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
svg { width: 1.15em; height: 1.15em; flex: none; fill: currentColor; fill-rule: evenodd; pointer-events: none; }
button { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; }
:focus-visible { outline: 3px solid var(--_accent); outline-offset: 1px; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

[part~=frame] {
  padding: 0.75rem;
  border: 1px solid var(--_line);
  border-radius: var(--_radius);
  background: var(--_background);
  color: var(--_text);
  line-height: 1.4;
}
[part~=toolbar], .buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 0.5rem 0.375rem; }
[part~=toolbar] { margin-bottom: 0.5rem; }
.buttons { flex: 1 1 auto; justify-content: end; }
[part~=counter] {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 0.3em;
  min-width: 3.25em;
  font-weight: 600;
  font-variant-numeric: tabular-nums;
}
[part~=button] {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.25em;
  min-height: 2.25rem;
  padding: 0 0.7em;
  border: 1px solid var(--_line);
  border-radius: calc(var(--_radius) * 0.66);
  background: none;
  font-size: 0.875em;
  font-weight: 600;
}
[part~=button]:disabled { opacity: 0.5; cursor: default; }
[aria-pressed=true] { border-color: var(--_accent); background: var(--_accent); color: var(--_background); text-decoration: underline; }

[part~=board] { overflow: auto; overscroll-behavior-x: contain; scroll-padding: var(--_size); direction: ltr; }
[part~=grid] { width: max-content; margin: auto; padding: 3px; }
[part~=grid], [part~=cell] {
  -webkit-user-select: none;
  user-select: none;
  -webkit-touch-callout: none;
  -webkit-tap-highlight-color: transparent;
}
[role=row] { display: flex; }
[part~=cell] {
  position: relative;
  display: grid;
  place-items: center;
  width: var(--_size);
  height: var(--_size);
  margin: 0;
  padding: 0;
  border: 1px solid var(--_background);
  border-radius: calc(var(--_radius) * 0.4);
  background: var(--_open);
  font-size: calc(var(--_size) * 0.56);
  font-weight: 700;
  line-height: 1;
}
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

/* Text wraps to the width of the board, and never widens it. */
[part~=notice], [part~=message], div[part~=help] { contain: inline-size; margin: 0.5rem 0 0; font-size: 0.875em; overflow-wrap: anywhere; }
[part~=message] { min-height: 2.8em; }
[part~=won], [part~=lost] { font-weight: 700; }
[part~=won] { color: var(--_hint); }
[part~=lost] { color: var(--_danger); }
[part~=notice] { padding-left: 0.6em; border-left: 3px solid var(--_proof); }
[part~=notice]:empty { margin: 0; }

dialog {
  width: 30rem;
  padding: 1.25rem;
  border: 1px solid var(--_line);
  border-radius: var(--_radius);
  background: var(--_background);
  color: var(--_text);
}
dialog::backdrop { background: #0008; }
[part~=close-button] { float: right; margin-left: 0.5rem; }
h2 { margin: 0; font-size: 1.2em; line-height: 2.25rem; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 0.5em 1em; margin-bottom: 0; }
dt { font-weight: 600; }
dd { margin: 0; }

@media (hover: hover) {
  [part~=covered]:hover { filter: brightness(1.1); }
  [part~=button]:enabled:hover { border-color: var(--_accent); }
}
@media (pointer: coarse) {
  :host { --_size: var(--mine-sweeper-cell-size, 2.125rem); }
  [part~=button] { min-height: 2.75rem; }
}
@media (max-width: 30rem) {
  [part~=frame] { padding: 0.5rem; }
  .buttons > * { flex: 1 1 auto; padding: 0 0.35em; font-size: 0.8125em; }
  dl { display: block; }
  dd { margin-bottom: 0.5em; }
}
@media (forced-colors: active) {
  [part~=cell] { border: none; }
  [part~=covered], [part~=flagged], [part~=wrong-flag] { border: 2px solid ButtonText; outline-color: Highlight; }
  [part~=exploded], [aria-pressed=true] { forced-color-adjust: none; background: Highlight; color: HighlightText; }
}
`;

let sheet: CSSStyleSheet | undefined;

/** One sheet for all the elements of a page. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(CSS);
  }
  return sheet;
}
