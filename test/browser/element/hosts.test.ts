// The packed package in React and in Vue, and an element whose page changes around it.

import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeAll, describe, expect, it } from 'vitest';
import install from '../../package/install.js';
import { open } from '../browser.js';
import { cell, part, said } from './host.js';

let script;

beforeAll(() => {
  let consumer;
  const uninstall = install({ provide: (_, folder) => (consumer = folder) });
  const contents = `
    import { defineMinesweeper } from 'puzzle-engines/minesweeper/element';
    import { defineSudoku } from 'puzzle-engines/sudoku/element';
    import { createElement } from 'react';
    import { createRoot, hydrateRoot } from 'react-dom/client';
    import { h, render } from 'vue';
    const define = () => [defineMinesweeper(), defineSudoku()];
    Object.assign(window, { define, createElement, createRoot, hydrateRoot, h, render });`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: consumer },
    nodePaths: [resolve('node_modules')],
    bundle: true,
    write: false,
    logLevel: 'error',
  });
  script = outputFiles[0].text;
  return uninstall;
});

async function openApp(markup = '') {
  const body = `<!doctype html><html lang="en"><link rel="icon" href="data:,"><main>${markup}</main>`;
  const page = await open('/app.html', {
    prepare: (it) =>
      it.route('**/app.html', (route) => route.fulfill({ contentType: 'text/html', body })),
  });
  await page.addScriptTag({ content: script });
  return page;
}

const buttonsOn = (page) => part(page, 'toolbar').getByRole('button').allTextContents();

describe('React', () => {
  const treeOf = (make, isOn) => [
    make('sudoku-grid', { key: 1, size: 4, hints: isOn, check: isOn, messages: { help: 'Hilfe' } }),
    make('mine-sweeper', { key: 2, hints: isOn, firstClick: 'safe' }),
  ];

  it.each([
    ['hydrates tags that are defined', true, true],
    ['hydrates tags that are defined later', true, false],
    ['renders tags that are defined later', false, false],
  ])('applies every prop when it %s', async (_, isFromServer, isDefinedFirst) => {
    const page = await openApp(isFromServer ? renderToString(treeOf(createElement, false)) : '');
    await page.evaluate(`{
      window.treeOf = ${treeOf};
      if (${isDefinedFirst}) define();
      const [main, tree] = [document.querySelector('main'), treeOf(createElement, false)];
      window.root = ${isFromServer} ? hydrateRoot(main, tree) : createRoot(main);
      if (${!isFromServer}) root.render(tree);
    }`);
    await page.waitForFunction(
      () => Object.keys(document.querySelector('mine-sweeper') ?? {}).length > 0,
    );
    await page.evaluate('void define()');
    await expect
      .poll(() => buttonsOn(page))
      .toEqual(['New game', 'Hilfe', 'Flag', 'New game', 'Help']);
    const { settings } = await page.locator('mine-sweeper').evaluate((it) => it.save().game);
    expect(settings.firstClick).toBe('safe');
    await page.evaluate('root.render(treeOf(createElement, true))');
    await expect.poll(() => page.getByRole('button', { name: /^(Hint|Check)$/ }).count()).toBe(3);
  });
});

it('takes undefined from Vue for the default, and false for off', async () => {
  const page = await openApp();
  const bind = (props) =>
    page.evaluate(
      `void (define(), render(h('sudoku-grid', ${props}), document.querySelector('main')))`,
    );
  await bind('{ size: 4, hints: undefined, check: false, seed: undefined, messages: undefined }');
  expect(await buttonsOn(page)).toEqual(['Hint', 'New game', 'Help']);
  await bind('{ size: 4, hints: false, check: true }');
  expect(await buttonsOn(page)).toEqual(['Check', 'New game', 'Help']);
});

it('keeps its styles and its game in an iframe, and takes up that page’s language', async () => {
  const page = await openApp(`<mine-sweeper seed="1"></mine-sweeper>
    <iframe title="Game" width="600" height="600" srcdoc="<html lang=fr><body>"></iframe>`);
  await page.evaluate('void define()');
  const { width } = await cell(page, { x: 4, y: 4 }).boundingBox();
  await cell(page, { x: 4, y: 4 }).click();
  await page.locator('mine-sweeper').evaluate((element) => {
    document.querySelector('iframe').contentDocument.body.append(element);
  });
  const frame = page.frameLocator('iframe');
  expect((await cell(frame, { x: 4, y: 4 }).boundingBox()).width).toBe(width);
  await part(frame, 'covered').first().click({ button: 'right' });
  expect(await said(frame)).toMatch(/drapeau posé/);
});

it('follows the language of the page, from within a shadow root too', async () => {
  const page = await openApp();
  await page.evaluate(() => {
    window.define();
    const root = document.querySelector('main').attachShadow({ mode: 'open' });
    root.append(document.createElement('mine-sweeper'));
  });
  await page.evaluate(() => (document.documentElement.lang = 'fr'));
  expect(await said(page)).toBe('Ouvrez une case pour commencer.');
  await page.evaluate(() => (document.documentElement.lang = 'de'));
  expect(await said(page)).toBe('Open any cell to start.');
});
