import { describe, expect, it } from 'vitest';
import { PHONE } from '../../browser.js';
import { cell, nameOf, part } from '../host.js';
import { host, read, recordEvents, SEEDED } from './host.js';

const AT = { x: 2, y: 3 };

it('flags and unflags by right click, with no system menu', async () => {
  const page = await host();
  await page.evaluate(() => {
    document.addEventListener('contextmenu', (event) => (window.hasMenu = !event.defaultPrevented));
  });
  await cell(page, AT).click({ button: 'right' });
  expect(await nameOf(page, AT)).toMatch(/flagged$/);
  expect(await part(page, 'mines-left').textContent()).toBe('39');
  expect(await page.evaluate(() => window.hasMenu)).toBe(false);
  await cell(page, AT).click({ button: 'right' });
  expect(await nameOf(page, AT)).toMatch(/covered$/);
});

it('flags by the toggle button, until it is pressed again', async () => {
  const page = await host(SEEDED, PHONE);
  await page.getByRole('button', { name: 'Flag', exact: true, pressed: false }).tap();
  await cell(page, AT).tap();
  expect(await nameOf(page, AT)).toMatch(/flagged$/);
  await page.getByRole('button', { name: 'Flag', exact: true, pressed: true }).tap();
  await cell(page, { x: 6, y: 6 }).tap();
  expect(await read(page, 'status')).toBe('playing');
});

it('opens the cell of a hint, though the toggle button was on', async () => {
  const page = await host();
  await cell(page, { x: 8, y: 8 }).click();
  const opened = await part(page, 'open').count();
  await part(page, 'flag-button').click();
  await part(page, 'hint-button').click({ clickCount: 3 });
  await page.keyboard.press('Enter');
  expect(await part(page, 'open').count()).toBeGreaterThan(opened);
  expect(await part(page, 'flagged').count()).toBe(0);
});

it('takes a slow click of the mouse for a click', async () => {
  const page = await host();
  await cell(page, AT).click({ delay: 700 });
  expect(await nameOf(page, AT)).toMatch(/empty$/);
});

describe('a long press', () => {
  /** A real finger on AT. The page's timers move only by `wait`, however busy the machine is. */
  async function press() {
    const page = await host('<mine-sweeper level="expert"></mine-sweeper>', {
      ...PHONE,
      prepare: (it) => it.clock.install({ time: 0 }),
    });
    await page.clock.pauseAt(3_600_000);
    const events = await recordEvents(page);
    const device = await page.context().newCDPSession(page);
    const box = await cell(page, AT).boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    return {
      page,
      wait: (ms) => page.clock.runFor(ms),
      drag: (dx) => touch('touchMove', { x: x + dx, y }),
      lift: () => touch('touchEnd'),
      moves: async () =>
        (await events()).filter(({ type }) => type === 'move').map(({ move }) => move.kind),
    };
  }

  it('flags while the finger is down, opens nothing on release, and selects no text', async () => {
    const { page, wait, lift, moves } = await press();
    await wait(500);
    expect(await nameOf(page, AT)).toMatch(/flagged$/);
    await lift();
    expect(await moves()).toEqual(['flag']);
    expect(await cell(page, AT).evaluate((it) => getComputedStyle(it).userSelect)).toBe('none');
    await cell(page, { x: 6, y: 6 }).tap();
    await expect.poll(moves).toEqual(['flag', 'reveal']);
  });

  it.each([
    ['before', 100],
    ['after', 500],
  ])('flags once when the system asks for its menu %s the timer', async (_, ms) => {
    const { page, wait, lift, moves } = await press();
    await wait(ms);
    await cell(page, AT).dispatchEvent('contextmenu');
    await wait(1000);
    await lift();
    expect(await moves()).toEqual(['flag']);
  });

  it('takes a flag off without opening the cell, though a click follows', async () => {
    const { page, wait, lift, moves } = await press();
    await cell(page, AT).evaluate((it) =>
      it.dispatchEvent(new KeyboardEvent('keydown', { key: 'f', bubbles: true })),
    );
    await cell(page, AT).dispatchEvent('pointerdown', { pointerType: 'touch', isPrimary: true });
    await wait(500);
    await lift();
    await cell(page, AT).dispatchEvent('click', { detail: 1 });
    expect(await moves()).toEqual(['flag', 'flag']);
  });

  it.each([11, 14])('flags, and opens nothing, when the finger drifts %i px', async (dx) => {
    const { wait, drag, lift, moves } = await press();
    await drag(dx);
    await wait(800);
    await lift();
    expect(await moves()).toEqual(['flag']);
  });

  it('opens nothing when it wandered too far to flag, though a click follows', async () => {
    const { page, wait, moves } = await press();
    await cell(page, AT).dispatchEvent('pointermove', { clientX: 0, clientY: 0 });
    await wait(800);
    await cell(page, AT).dispatchEvent('pointerup');
    await cell(page, AT).dispatchEvent('click', { detail: 1 });
    expect(await moves()).toEqual([]);
  });

  it('is cancelled by a finger that scrolls', async () => {
    const { page, wait, drag, lift, moves } = await press();
    for (const dx of [-20, -40, -60]) await drag(dx);
    await expect.poll(() => part(page, 'board').evaluate((it) => it.scrollLeft)).toBeGreaterThan(0);
    await wait(1000);
    await lift();
    expect(await moves()).toEqual([]);
  });

  it('is cancelled when the board scrolls under a still finger', async () => {
    const { page, wait, moves } = await press();
    await part(page, 'board').evaluate(
      (it) =>
        new Promise((done) => {
          it.addEventListener('scroll', () => done());
          it.scrollLeft = 90;
        }),
    );
    await wait(1000);
    expect(await moves()).toEqual([]);
  });
});
