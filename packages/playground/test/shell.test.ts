import { expect, test } from 'vitest';
import { openPage, screenshot } from './page.ts';

test('a bad link falls back to the defaults, and says what it left out', async () => {
  const page = await openPage('train?data=steps&noise=9&__proto__=1');
  await page.getByText('left out: noise=9, __proto__=1.').waitFor();
  expect(await page.getByLabel('Task').inputValue()).toBe('steps');
  await expect.poll(() => new URL(page.url()).hash).toBe('#train?data=steps');
  await page
    .getByLabel('Drop a table')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('a,b\n1,2\n3,5\n') });
  await page.getByText('Read a.csv').waitFor();
  await screenshot(page, 'shell');
});
