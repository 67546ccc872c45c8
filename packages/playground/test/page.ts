import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args: ['--disable-gpu'] });
afterAll(() => browser.close());

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 740 };

/** Opens the built page at `#hash`. The test fails if the page logs an error or asks another origin for anything. */
export async function openPage(hash, { isolated = false, phone = false, dark = false } = {}) {
  const origin = inject('origin');
  const context = await browser.newContext({ viewport: phone ? PHONE : DESKTOP, colorScheme: dark ? 'dark' : 'light' });
  // On a busy machine, Playwright's 30 s can pass while the page is only slow.
  context.setDefaultTimeout(90_000);
  const faults = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('request', (request) => new URL(request.url()).origin !== origin && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(`${origin}/${isolated ? 'isolated' : 'plain'}/playground/#${hash}`);
  return page;
}

/** Saves a picture of the whole page, if SCREENSHOTS names a folder. */
export async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

/** The text of one of the `Figures`. */
export const figure = (scope, label) => scope.locator(`dt:text-is("${label}") + dd`).first().textContent();

export const overflowsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

/** Waits until a view that marks its plots with `aria-busy` has drawn its latest settings. */
export const settled = (page) => page.locator('[aria-busy="false"] canvas[width]').first().waitFor();

export const readNumber = (text) => Number.parseFloat(text.replace('−', '-').replaceAll(',', ''));

/** The number that one of the `Figures` starts with, once the view has settled. */
export async function numberOf(page, label) {
  await settled(page);
  return readNumber(await figure(page, label));
}

export const hashOf = (page) => new URL(page.url()).hash;

export const drop = (page, lines, name = 'own.csv') =>
  page
    .getByLabel('Drop a table')
    .setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(lines.join('\r\n')) });
