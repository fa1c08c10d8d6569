// The look of the constraints, over that of the digit grid.

export const CSS = `
:host { --_paper: var(--_background); }
/* Smaller cells would bring the sums and the pencil marks under 9 pixels. */
.caged[part~=sheet] { --_least: calc(var(--_across) * 0.725rem); }
.caged [part~=marks] { font-size: max(0.5625rem, var(--_size) * 0.72 / var(--_across)); }
/* Bold tells a sum from the marks under it. */
.caged text { font-weight: 700; }
[part~=marks] { color: var(--_text); }
/* A hint's ring stays open at the corner that holds a sum. */
.caged [part~=hint]::after { border-top-color: transparent; rotate: -45deg; }
/* Within the cell, the frame would hide a sum. */
[part~=sheet]:not([part~=solved]) [part~=selected] { z-index: 1; outline-offset: -0.5px; }
[part~=sheet] [part~=grid] [part~=cell]:focus-visible { outline-offset: -0.5px; }

[part~=rules] { padding-inline-start: 1.25em; }
[part~=rules]:empty { display: none; }
.key { display: flex; flex-wrap: wrap; gap: 0.25em 1em; }
.key span { display: flex; align-items: center; gap: 0.4em; }
.key svg { width: 3.3em; height: 1.5em; }
blockquote { margin: 0.75em 0; padding-inline-start: 0.6em; border-inline-start: 3px solid var(--_line); white-space: pre-line; overflow-wrap: anywhere; }

@media (forced-colors: active) {
  :host { --_paper: Canvas; }
}
`;
