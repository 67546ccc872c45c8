import { expect, test } from 'vitest';
import { hashOf, openPage, overflowsSideways } from './page.ts';

test('a bad link falls back to the defaults, and says what it left out', async () => {
  const page = await openPage('train?data=steps&noise=9&__proto__=1&hidden=[3');
  await page.getByText('left out: noise=9, __proto__=1, hidden=[3.').waitFor();
  expect(await page.getByLabel('Task').inputValue()).toBe('steps');
  await expect.poll(() => hashOf(page)).toBe('#train?data=steps');

  await page.evaluate(() => location.assign('#nowhere'));
  await page.getByText('The link names a view that does not exist.').waitFor();
  await expect.poll(() => page.getByLabel('Task').inputValue()).toBe('spiral');
});

test("the tabs fit a phone, work by keyboard, and lead back to a view's settings", async () => {
  const page = await openPage('train?data=line', { phone: true });
  await page.getByRole('button', { name: 'Play' }).waitFor();
  expect(await overflowsSideways(page)).toBe(false);
  for (const key of ['Tab', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  const second = page.getByRole('navigation', { name: 'Views' }).getByRole('link').nth(1);
  await expect.poll(() => second.getAttribute('aria-current')).toBe('page');
  for (const key of ['ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => hashOf(page)).toBe('#train?data=line');
});

test('a view that is left while training is freed', async () => {
  const page = await openPage('train?epochs=3000');
  await page.waitForFunction(() => document.querySelector('.plots') !== null);
  await page.evaluate(() => {
    globalThis.leftView = new WeakRef(document.querySelector('main'));
    document.querySelector('.transport .primary').click();
  });
  await page.waitForFunction(() => document.querySelector('progress').value > 0);
  await page.evaluate(() => location.assign('#impairments'));
  async function isFreed() {
    await page.requestGC();
    return page.evaluate(() => globalThis.leftView.deref() === undefined);
  }
  await expect.poll(isFreed).toBe(true);
});
