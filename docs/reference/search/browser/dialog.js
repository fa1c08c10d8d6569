// The search's dialog. `/` or Ctrl+K opens it, and so does an address that ends in #search.

import './dialog.css';
import { isOfManual } from './rank.js';
import { createSearch } from './search.js';
import { keywordsOf } from './words.js';

const ADVICE = 'Try a name, such as sudoku.solve, or a question, such as “undo a move”.';

const site = new URL(document.documentElement.dataset.base, location.href);
const dialog = document.querySelector('#search-dialog');
const input = dialog.querySelector('input');
const status = dialog.querySelector('[role=status]');
const list = dialog.querySelector('ol');

let loading;

/** Nothing is fetched until the dialog opens. */
function loadSearch() {
  if (location.protocol === 'file:') {
    throw new Error(
      'The site was opened as a file. Serve its folder, as “npm run playground” does.',
    );
  }
  loading ??= Promise.all([
    import(new URL('search/pagefind.js', site).href),
    fetch(new URL('search/catalogue.json', site)).then((response) => response.json()),
  ]).then(([pagefind, catalogue]) => createSearch(pagefind, catalogue));
  return loading;
}

function element(tag, properties, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

function renderHit({ entry, excerpt }) {
  const words = excerpt.flatMap(({ text, isMatch }) => [
    isMatch ? element('mark', {}, text) : text,
    ' ',
  ]);
  const link = element(
    'a',
    { href: new URL(entry.url, site).href },
    element(isOfManual(entry) ? 'b' : 'code', {}, entry.title),
    ' ',
    element('small', {}, entry.place),
    element('p', {}, ...words),
  );
  return element('li', {}, link);
}

function summaryOf(query, { length }) {
  if (length === 0 && keywordsOf(query).length === 0) return ADVICE;
  if (length === 0) return `Nothing was found for “${query}”. ${ADVICE}`;
  return length === 1 ? '1 hit' : `${length} hits`;
}

async function showHits() {
  list.ariaBusy = 'true';
  const query = input.value;
  try {
    const hits = await (await loadSearch())(query);
    if (query !== input.value) return;
    list.replaceChildren(...hits.map(renderHit));
    list.scrollTop = 0;
    status.textContent = summaryOf(query, hits);
  } catch (error) {
    loading = undefined;
    status.textContent = `The search could not be loaded. ${error.message}`;
  }
  list.ariaBusy = 'false';
}

function open() {
  // typedoc hides the page while it loads, and nothing hidden can take the focus.
  document.body.style.removeProperty('display');
  dialog.showModal();
  input.select();
  if (loading) return;
  status.textContent = 'Loading the search…';
  showHits();
}

function moveFocus(by) {
  const stops = [input, ...list.querySelectorAll('a')];
  stops.at((stops.indexOf(document.activeElement) + by) % stops.length).focus();
}

input.addEventListener('input', showHits);

dialog.querySelector('form').addEventListener('submit', async (event) => {
  event.preventDefault();
  await showHits();
  // On a phone, Enter is how one puts the keyboard away to see the hits.
  if (matchMedia('(pointer: coarse)').matches) input.blur();
  else list.querySelector('a')?.click();
});

dialog.addEventListener('keydown', (event) => {
  if (event.isComposing) return;
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) {
    event.preventDefault();
    moveFocus(by);
  } else if (event.key === 'Escape') {
    // A search field would take the first Escape to empty itself.
    event.preventDefault();
    dialog.close();
  } else if (event.target.matches('a') && /^(\S|Backspace)$/.test(event.key)) input.focus();
});

// The backdrop counts as the dialog itself. A hit may lead to a section of this very page.
dialog.addEventListener('click', ({ target, ctrlKey, metaKey }) => {
  const followsHit = target.closest('a') && !ctrlKey && !metaKey;
  if (target === dialog || target.closest('button') || followsHit) dialog.close();
});

document.querySelector('#search-button').addEventListener('click', open);

document.addEventListener('keydown', (event) => {
  const isShortcut = event.key === (event.ctrlKey || event.metaKey ? 'k' : '/');
  if (!isShortcut || dialog.open) return;
  event.preventDefault();
  open();
});

if (location.hash === '#search') {
  history.replaceState(null, '', location.pathname + location.search);
  open();
}
