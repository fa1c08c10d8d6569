// The look of the frame. A constructed sheet is no inline style, so `style-src 'self'` allows it.

/** The custom properties that theme an element start with its tag, as in `--mine-sweeper-accent`. */
export function frameCss(tag: string): string {
  return `
:host {
  display: inline-block;
  max-width: 100%;
  min-width: 0;
  vertical-align: top;
  color-scheme: light dark;
  --_radius: var(--${tag}-radius, 0.75rem);
  --_background: var(--${tag}-background, light-dark(#fff, #1a1f27));
  --_text: var(--${tag}-text, light-dark(#1c2330, #e7ebf1));
  --_line: var(--${tag}-line, light-dark(#d5dae2, #363e4b));
  --_accent: var(--${tag}-accent, light-dark(#2453c9, #93b4ff));
  --_danger: var(--${tag}-danger, light-dark(#b3261e, #ff9d94));
  --_hint: var(--${tag}-hint, light-dark(#0b6a34, #74e0a0));
  --_proof: var(--${tag}-proof, light-dark(#9a4d00, #ffc46b));
  --_button-height: 2.25rem;
}
:host([hidden]), [hidden] { display: none !important; }
* { box-sizing: border-box; }
.icon { width: 1.15em; height: 1.15em; flex: none; fill: currentColor; fill-rule: evenodd; pointer-events: none; }
button { font: inherit; color: inherit; cursor: pointer; touch-action: manipulation; -webkit-tap-highlight-color: transparent; }
:focus-visible { outline: 3px solid var(--_accent); outline-offset: 1px; }
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }

[part~=frame] {
  isolation: isolate;
  padding: 0.375rem 0.75rem;
  border: 1px solid var(--_line);
  border-radius: var(--_radius);
  background: var(--_background);
  color: var(--_text);
  line-height: 1.4;
}
[part~=toolbar], [part~=dock] { position: sticky; z-index: 1; padding: 0.375rem 0; background: var(--_background); }
[part~=toolbar] { top: 0; }
[part~=dock] { bottom: 0; }
[part~=toolbar], .buttons { display: flex; flex-wrap: wrap; align-items: center; gap: 0.375rem; }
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
  min-height: var(--_button-height);
  padding: 0 0.7em;
  border: 1px solid var(--_line);
  border-radius: calc(var(--_radius) * 0.66);
  background: none;
  font-size: 0.875em;
  font-weight: 600;
}
[part~=button]:is(:disabled, [aria-disabled=true]) { opacity: 0.5; cursor: default; }
[aria-pressed=true] { border-color: var(--_accent); background: var(--_accent); color: var(--_background); text-decoration: underline; }
[part~=button][part~=asking] { min-width: var(--_width); border-color: var(--_danger); background: var(--_danger); color: var(--_background); }

.scroller { position: relative; isolation: isolate; }
[part~=board] { overflow: auto; overscroll-behavior-x: contain; scroll-padding-inline: 2rem; direction: ltr; }
[part~=grid] { width: max-content; margin: auto; padding: 3px; }
[part~=grid], [part~=cell] {
  -webkit-user-select: none;
  user-select: none;
  -webkit-touch-callout: none;
}
[role=row] { display: flex; }
[part~=cell] { position: relative; display: grid; place-items: center; width: var(--_size); height: var(--_size); margin: 0; padding: 0; line-height: 1; }

/* The arrow lies in the frame's margin: over a cell, it would invite a tap that plays there. */
[part~=more] {
  position: absolute;
  inset: 0 -0.5rem 0 auto;
  z-index: 3;
  display: grid;
  place-items: center end;
  width: 1.75rem;
  background: linear-gradient(to left, var(--_background) 0.5rem, transparent);
  direction: ltr;
  pointer-events: none;
}
[part~=more-left] { inset: 0 auto 0 -0.5rem; scale: -1 1; }
[part~=more]::after {
  content: '';
  position: sticky;
  inset-block: 40svh;
  width: 0.625rem;
  height: 1.75rem;
  background: var(--_accent);
  clip-path: polygon(0 0, 90% 50%, 0 100%);
}

/* Text wraps to the width of the board, and never widens it. */
.messages, div[part~=help] { contain: inline-size; font-size: 0.875em; overflow-wrap: anywhere; }
[part~=message] { min-height: 2.8em; max-height: 30svh; margin: 0; overflow: auto; }
[part~=won], [part~=lost] { font-weight: 700; }
[part~=won] { color: var(--_hint); }
[part~=lost] { color: var(--_danger); }
[part~=notice] { margin: 0 0 0.375rem; padding-left: 0.6em; border-left: 3px solid var(--_proof); }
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
  [part~=button]:enabled:not([aria-disabled=true], [part~=asking]):hover { border-color: var(--_accent); }
}
@media (pointer: coarse) {
  :host { --_button-height: 2.75rem; }
}
@media (max-width: 30rem) {
  [part~=frame] { padding: 0.125rem 0.5rem; }
  [part~=toolbar], .buttons { column-gap: 0.25rem; }
  [part~=counter] { min-width: 2.75em; gap: 0.15em; font-size: 0.875em; }
  .buttons > [part~=button] { flex: 1 1 auto; padding: 0 0.3em; font-size: 0.8125em; }
  dl { display: block; }
  dd { margin-bottom: 0.5em; }
}
/* On a very low screen, bars that stay in view would leave no room for the board. */
@media (max-height: 18rem) {
  [part~=toolbar], [part~=dock] { position: static; }
}
@media (forced-colors: active) {
  [aria-pressed=true], [part~=more]::after { forced-color-adjust: none; background: Highlight; color: HighlightText; }
}
`;
}

const sheetsByPage = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** One sheet serves all the elements of a kind on a page. It can't follow one to another page. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheets = sheetsByPage.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByPage.set(page, sheets);
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet];
}
