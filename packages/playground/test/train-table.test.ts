import { holdOut } from '@radiograd/experiment/splits';
import { expect, test } from 'vitest';
import { drop, hashOf, openPage, screenshot, settled } from './page.ts';
import { epochOf, numberAt, playTo, r2OfDownload, runEpoch } from './training.ts';

test('a dropped table trains on the chosen target, and its names stay text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const header = ['__proto__', 'kind', 'flat', markup];
  const rows = Array.from({ length: 200 }, (_, row) => {
    const [size, kind] = [Math.round(100 * Math.sin(row)), 'abc'[row % 3]];
    return [row === 7 ? '' : size, kind, 1, 1000 + size + 60 * (row % 3)];
  });
  const page = await openPage('train?data=table&epochs=20');
  await page.getByText('A link holds the settings, but never the file.').waitFor();
  await drop(
    page,
    [header, ...rows].map((row) => row.join(';')),
  );
  await settled(page);
  expect(await page.getByLabel('Predict', { exact: true }).locator('option').allTextContents()).toEqual([
    '__proto__',
    'flat',
    markup,
  ]);
  await playTo(page, 20);
  expect(await page.locator('main img').count()).toBe(0);
  await expect.poll(() => hashOf(page)).toBe('#train?data=table&target=4&epochs=20');
  await screenshot(page, 'train-table');

  const heldOut = [...holdOut(200, 0.2, 0).test].map((row) => rows[row]);
  const r2 = await r2OfDownload(page, header, heldOut);
  expect(r2).toBeGreaterThan(0.9);
  expect(r2).toBeCloseTo(await numberAt(page, 'Held-out R²'), 2);

  await page.getByLabel('Predict', { exact: true }).selectOption('__proto__');
  await page.getByText('Dropped 1 row with a missing target').waitFor();
});

test('a file that cannot be trained on is refused with its cause, and the next one works', async () => {
  const page = await openPage('train');
  for (const [text, cause] of [
    ['PK\x03\x04', 'Save the table as CSV'],
    ['name,city\nAda,London\nAlan,Wilmslow\n', 'no column of numbers to predict'],
    ['a,b\n1.5,2\n3,5\n2,7\n', 'too few rows'],
  ]) {
    await drop(page, [text]);
    await page.getByText(cause).waitFor();
  }
  await page.evaluate(() => {
    const lines = Array.from({ length: 30 }, (_, row) => `${Math.sin(row)},${Math.sin(row) ** 2}`);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([['a,b', ...lines].join('\n')], 'good.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await page.getByText('It trains on 24 rows').waitFor();
  await runEpoch(page);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('columns can be switched off, no advice names a flag, and the table outlasts a look at another tab', async () => {
  const page = await openPage('train');
  const rows = Array.from({ length: 40 }, (_, row) => [
    `part ${'x'.repeat(row)}`,
    row === 0 ? '4o' : row / 7,
    row % 9,
    row,
  ]);
  await drop(page, ['label,width,depth,price', ...rows]);
  await page.getByText('"4o" is not a number. Correct it. Or switch that column off under Inputs.').waitFor();
  await page.getByRole('checkbox', { name: 'width' }).press('Space');
  await page.getByText('it looks like an ID.').waitFor();
  expect(await page.locator('main').textContent()).not.toContain('--');
  await expect.poll(() => hashOf(page)).toBe('#train?data=table&target=4&ignore=2');

  await page.getByRole('link', { name: 'Impairments' }).click();
  await page.getByLabel('Echoes').waitFor();
  await page.goBack();
  await page.getByText('It trains on 32 rows').waitFor();
  await runEpoch(page);
  await page.evaluate(() => location.assign('#train?data=table&target=99&ignore=2,4,77'));
  await expect.poll(() => epochOf(page)).toBe(0);
  await runEpoch(page);
  expect(await page.getByLabel('Predict', { exact: true }).inputValue()).toBe('4');
});
