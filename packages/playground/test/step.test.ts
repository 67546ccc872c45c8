import { expect, test } from 'vitest';
import { figure, openPage, overflowsSideways, screenshot } from './page.ts';

const formulaOn = (page) => expect.poll(() => page.locator('.step-formula').textContent());

const matricesOn = (page) =>
  page
    .locator('.step-matrix')
    .evaluateAll((tables) =>
      tables.map(({ rows }) => [...rows].map(({ cells }) => [...cells].map(({ title }) => Number(title)))),
    );

test('the keys walk forward and backward through real numbers, down to the code', async () => {
  const page = await openPage('step');
  await formulaOn(page).toBe('v1 = x @ dense1.weights');
  const [x, weights, product] = await matricesOn(page);
  expect(product[3][2]).toBeCloseTo(x[3][0] * weights[0][2] + x[3][1] * weights[1][2], 6);

  for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await formulaOn(page).toBe('v3 = maximum(v2, 0)');
  await screenshot(page, 'step');
  await page.getByRole('button', { name: 'See it used' }).press('Enter');
  await formulaOn(page).toMatch(/^∂v2 = where\(0 < v[23], ∂v3, 0\)$/);
  await page.getByRole('button', { name: 'dense1.weights', exact: true }).click();
  await formulaOn(page).toBe('∂dense1.weights = xᵀ @ ∂v1');
  await page.getByText(/= dense1\.weights - v\d+/).waitFor();

  await page.getByRole('radio', { name: 'WebAssembly' }).check();
  expect(await page.locator('.step-code').textContent()).toMatch(/^\(func \$kernel\d+ .*f32x4\.sub/s);
  await screenshot(page, 'step-backward');
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => page.locator('.step-code').textContent()).toMatch(/^fn task/);
  await formulaOn(page).toBe('∂dense1.weights = xᵀ @ ∂v1');
  await expect.poll(() => new URL(page.url()).hash).toMatch(/^#step\?op=\d+&code=wgsl$/);
  expect(await figure(page, 'Whole step')).toMatch(/^[1-9][\d.]* [nµm]s$/);
});

test('batch norm and dropout join the graph, and a link past the last op opens on that one', async () => {
  const page = await openPage('step?op=9999&optimizer=adam&hidden=4,3', { isolated: true, dark: true });
  await formulaOn(page).toMatch(/= dense3\.weights - v\d+$/);
  for (const name of ['Batch norm', 'Dropout']) await page.getByLabel(name).check();
  await page.locator('.step-layer', { hasText: 'dropout2' }).waitFor();
  await page.locator('.step[aria-busy="false"]').waitFor();
  expect(await page.locator('.step-layer', { hasText: 'batchNorm' }).count()).toBe(3);
  await page.getByRole('button', { name: 'Forward', exact: true }).click();
  await page.getByRole('button', { name: 'v12, mul' }).click();
  await formulaOn(page).toBe('v12 = v4 * v11');
  await screenshot(page, 'step-dark');
});

test('it fits a phone, even with the widest matrices', async () => {
  const page = await openPage('step?hidden=8&rows=8', { phone: true });
  await formulaOn(page).toBe('v1 = x @ dense1.weights');
  await page.getByRole('button', { name: 'Remove a layer' }).press('Enter');
  await page.getByRole('button', { name: 'Add a layer' }).click();
  await page.getByText('2 → 8 → 8 → 1').waitFor();
  await page.getByRole('button', { name: 'Next' }).click();
  await formulaOn(page).toBe('v2 = v1 + dense1.bias');
  expect(await overflowsSideways(page)).toBe(false);
  await screenshot(page, 'step-phone');
});
