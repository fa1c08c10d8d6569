// The language of the page around an element.

/** The `lang` of the element or of its nearest ancestor that has one, across shadow roots. */
export function languageTagOf(element: Element): string {
  const own = element.closest('[lang]')?.getAttribute('lang');
  const outer = outerHostOf(element);
  return own ?? (outer ? languageTagOf(outer) : '');
}

/** Calls `onChange` whenever an ancestor's `lang` gives the element another language. */
export function watchLanguage(element: Element, signal: AbortSignal, onChange: () => void): void {
  let tag = languageTagOf(element);
  const observer = new MutationObserver(() => {
    const before = tag;
    tag = languageTagOf(element);
    if (tag !== before) onChange();
  });
  for (let inner: Element | undefined = element; inner; inner = outerHostOf(inner)) {
    observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  }
  signal.addEventListener('abort', observer.disconnect.bind(observer), { once: true });
}

/** The host of the shadow root that the element is in, if it is in one. */
function outerHostOf(element: Element): Element | undefined {
  const root = element.getRootNode();
  // Not `instanceof`, which fails for the nodes of an iframe.
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}
