// The look of the board and of the keypad, over that of the frame.

export function digitGridCss(tag: string): string {
  return `
:host {
  --_black: var(--_text);
  --_blue: var(--${tag}-blue, light-dark(#1d4fc4, #93b4ff));
  --_red: var(--${tag}-red, light-dark(#b3261e, #ff9d94));
  --_green: var(--${tag}-green, light-dark(#0b6a34, #74e0a0));
  /* The height of all but the board, which leaves it the rest of the screen. */
  --_bars: 13.5rem;
}
[part~=black] { --_ink: var(--_black); }
[part~=blue] { --_ink: var(--_blue); }
[part~=red] { --_ink: var(--_red); }
[part~=green] { --_ink: var(--_green); }

/* Cells shrink to fit the screen, until their pencil marks would be too small to read. */
[part~=board] { padding: 2px; }
[part~=sheet] {
  --_width: 9;
  --_height: 9;
  --_across: 3;
  --_least: calc(var(--_across) * 0.65rem);
  --_roomy: clamp(3rem, 27rem / max(var(--_width), var(--_height)), 4.5rem);
  --_fitted: clamp(2.25rem, (100svh - var(--_bars)) / var(--_height), var(--_roomy));
  position: relative;
  container-type: inline-size;
  width: calc(var(--_width) * var(--${tag}-cell-size, var(--_fitted)));
  min-width: calc(var(--_width) * var(--_least));
  max-width: 100%;
  aspect-ratio: var(--_width) / var(--_height);
  margin: auto;
}
[part~=sheet][aria-busy=true] { opacity: 0.5; transition: opacity 0s 0.2s; pointer-events: none; }
[part~=grid] { --_size: calc(100cqw / var(--_width)); position: absolute; top: calc(var(--_top) * var(--_size)); left: calc(var(--_left) * var(--_size)); padding: 0; }
[part~=sheet] > svg { position: absolute; inset: 0; width: 100%; height: 100%; overflow: visible; pointer-events: none; }
:is([part~=lines], [part~=links]) path { fill: none; vector-effect: non-scaling-stroke; }
.thin, .diagonal { stroke: color-mix(in srgb, var(--_text) 28%, var(--_background)); }
.thin, .thick { shape-rendering: crispEdges; }
.thick { stroke: color-mix(in srgb, var(--_text) 85%, var(--_background)); stroke-width: 3; stroke-linecap: square; }
[part~=solved] .thick { stroke: var(--_hint); }
.strong, .weak { stroke: var(--_proof); stroke-width: 1.75; }
.weak { stroke-dasharray: 4 3; }

[part~=cell] {
  --_tint: transparent;
  --_depth: 0%;
  border: none;
  border-radius: 0;
  background: color-mix(in srgb, var(--_tint) var(--_depth), transparent);
  color: var(--_ink, var(--_blue));
  font-size: calc(var(--_size) * 0.58);
}
[part~=clue] { color: var(--_text); font-weight: 700; }
[part~=peer] { --_tint: var(--_accent); --_depth: 7%; }
[part~=same], [part~=selected] { --_tint: var(--_accent); --_depth: 19%; }
[part~=area] { --_tint: #f5b400; --_depth: 15%; }
[part~=proof] { --_tint: #f5b400; --_depth: 28%; }
[part~=clash], [part~=wrong] { --_tint: var(--_danger); --_depth: 15%; }
[part~=solved] [part~=cell] { --_tint: var(--_hint); --_depth: 9%; }
[part~=sheet]:not([part~=solved]) [part~=selected] { outline: 2px solid var(--_accent); outline-offset: -3.5px; }
[part~=sheet] [part~=grid] [part~=cell]:focus-visible { outline: 3px solid var(--_accent); outline-offset: -4px; }

/* Nothing is told by colour alone: a clash is underlined, a wrong digit struck, a hint ringed. */
[part~=clash] { text-decoration: underline wavy var(--_danger) 0.06em; text-underline-offset: 0.1em; }
[part~=hint] { color: var(--_hint); font-weight: 700; }
:is([part~=hint], [part~=wrong], [part~=struck], [part~=ringed])::after { content: ''; position: absolute; }
[part~=hint]::after { inset: 10%; border: 2px dashed; border-radius: 50%; }
:is([part~=wrong], [part~=struck])::after { inset: calc(50% - 1px) 12% auto; border-top: 2px solid var(--_danger); rotate: -45deg; }
[part~=struck]::after { inset-inline: -5%; border-top-width: 1.5px; opacity: 0.8; }
[part~=ringed]::after { inset: calc(50% - 0.6em); border: 1.5px solid var(--_hint); border-radius: 50%; }

[part~=marks] {
  position: absolute;
  inset: calc(var(--_inset) * 100%);
  top: calc(var(--_top-inset) * 100%);
  display: grid;
  grid-template: repeat(var(--_down), minmax(0, 1fr)) / repeat(var(--_across), minmax(0, 1fr));
  color: var(--_ink, color-mix(in srgb, var(--_text) 80%, var(--_background)));
  font-size: calc(var(--_size) * 0.9 / var(--_across));
}
[part~=mark] { position: relative; display: grid; place-content: center; }
[part~=same-mark] { color: var(--_ink, var(--_accent)); font-weight: 900; }
[part~=ringed] { color: var(--_hint); font-weight: 700; }
[part~=struck] { color: var(--_danger); font-weight: 700; }

[part~=keypad] { contain: inline-size; display: flex; flex-wrap: wrap; gap: 0.3rem 0.5rem; margin-bottom: 0.375rem; -webkit-user-select: none; user-select: none; }
[part~=digits], [part~=inks], [part~=tools] { display: grid; grid-auto-columns: 1fr; gap: 0.2rem; }
[part~=digits] { flex: 1 1 calc(var(--_keys) * 2rem); grid-template-columns: repeat(var(--_keys), 1fr); direction: ltr; }
[part~=inks], [part~=tools] { grid-auto-flow: column; }
[part~=inks] { flex: 0.3 1 8.5rem; }
[part~=tools] { flex: 1 1 100%; grid-auto-columns: minmax(max-content, 1fr); }
[part~=keypad] [part~=button] { min-width: 0; min-height: max(2.5rem, var(--_button-height)); padding: 0 0.1rem; }
[part~=digit] { border-color: transparent; background: color-mix(in srgb, var(--_accent) 11%, transparent); color: var(--_ink, var(--_blue)); font-size: 1.375em; font-weight: 500; }
[part~=digit]:active { background: color-mix(in srgb, var(--_accent) 28%, transparent); }
[part~=done] { background: none; color: color-mix(in srgb, var(--_text) 65%, var(--_background)); font-weight: 300; }
[part~=marking] [part~=digit] { border: 1px dashed; background: none; font-size: 0.875em; }
[part~=tool] { flex-direction: column; gap: 0; font-size: 0.75em; line-height: 1.2; white-space: nowrap; }
[part~=tool] .icon { font-size: 1.2em; }
[part~=ink] { border-color: transparent; background: none; }
[part~=ink][aria-pressed=true] { border: 2px solid var(--_ink); }
[part~=ink]::after { content: ''; width: 1.25rem; height: 1.25rem; border-radius: 50%; background: var(--_ink); forced-color-adjust: none; }

.messages { display: grid; grid-template-columns: 1fr auto; align-items: center; }
[part~=notice] { grid-column: 1 / -1; }
[part~=message] { display: grid; align-items: center; min-height: max(2.8em, var(--_button-height)); }
.replies { display: flex; align-self: start; gap: 0.2rem; margin-inline-start: 0.5rem; }
[part~=reply-button] { width: 6em; padding: 0 0.2em; border-color: var(--_accent); background: var(--_accent); color: var(--_background); font-size: 0.9375em; line-height: 1.1; overflow-wrap: normal; }
[part~=dismiss-button] { border-color: transparent; }

@media (pointer: coarse) {
  :host { --_bars: 14.5rem; }
}
/* On a phone held sideways, the keypad stands beside the board. */
@media (orientation: landscape) and (max-height: 30rem) and (min-width: 35rem) {
  [part~=sheet] { --_fitted: max(var(--_least), (100svh - 2.25rem) / var(--_height)); }
  [part~=frame] { display: grid; grid-template: auto 1fr / minmax(0, auto) 21rem; align-items: start; column-gap: 0.75rem; }
  .body { display: contents; }
  .scroller { grid-area: 1 / 1 / span 2; }
  [part~=dock] { inset: 3.5rem auto auto; padding-top: 0; }
  .buttons > [part~=button] { flex: 1 1 auto; padding: 0 0.3em; font-size: 0.8125em; }
  [part~=digits] { flex-basis: 100%; grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr)); }
  [part~=inks] { flex-grow: 1; }
}
@media (forced-colors: active) {
  :is([part~=lines], [part~=links]) path { stroke: CanvasText; }
  [part~=area] { outline: 1px dotted; outline-offset: -4px; }
  [part~=ink][aria-pressed=true] { background: none; }
}
`;
}
