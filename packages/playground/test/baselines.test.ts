import { expect, test } from 'vitest';
import { drop, numberOf, openPage, overflowsSideways, readNumber, screenshot, settled } from './page.ts';

const MODELS = [
  'Least squares',
  'Nearest neighbours',
  'Decision tree',
  'Random forest',
  'Boosted trees',
  'Support vectors',
];

test.each([
  ['hills', {}],
  ['sine', { phone: true, dark: true, isolated: true }],
])('every model but least squares follows %s, with %o', async (data, device) => {
  const page = await openPage(`baselines?data=${data}&noise=0.1&stage=40`, device);
  const scores = [];
  for (const [place, model] of MODELS.entries()) {
    await page.getByRole('radio', { name: model }).check();
    scores.push(await numberOf(page, 'Held-out R²'));
    expect(await overflowsSideways(page)).toBe(false);
    await screenshot(page, `baselines-${data}-${place}`);
  }
  const [flat, ...curved] = scores;
  expect(new Set(scores).size).toBe(MODELS.length);
  expect(Math.min(...curved)).toBeGreaterThan(flat);
  expect(Math.max(...curved)).toBeGreaterThan(0.7);
});

test('least squares recovers a plane, and the penalty flattens it', async () => {
  const page = await openPage('baselines?data=plane&noise=0');
  await page.getByText('+ 0.6 · x₁ − 0.4 · x₂').waitFor();
  await page.getByLabel('Ridge penalty').press('End');
  expect(await numberOf(page, 'Training R²')).toBeLessThan(0.05);
  await expect.poll(() => page.url()).toContain('ridge=10000');
});

test('the query moves by key and by pointer, and its prediction is the mean of the listed neighbours', async () => {
  const page = await openPage('baselines?model=knn&data=line&noise=0&neighbors=5');
  await page.getByLabel('Query x').press('Home');
  const prediction = await numberOf(page, 'At the query');
  expect(prediction).toBeLessThan(-0.6);
  const targets = await page.locator('tbody td:nth-child(2)').allTextContents();
  expect(targets).toHaveLength(5);
  expect(targets.reduce((sum, text) => sum + readNumber(text), 0) / 5).toBeCloseTo(prediction, 2);

  const plot = page.getByRole('img', { name: 'The fit' });
  await plot.click({ position: { x: (await plot.boundingBox()).width - 14, y: 100 } });
  expect(await numberOf(page, 'At the query')).toBeGreaterThan(0.8);
  await page.getByLabel('Neighbours k').press('Home');
  expect(await numberOf(page, 'Training R²')).toBe(1);
});

test("a tree finds the steps, and its diagram follows the query's path", async () => {
  const page = await openPage('baselines?model=tree&data=steps&noise=0&maxDepth=2&query=0.5,0.5');
  expect(await numberOf(page, 'Leaves')).toBe(3);
  expect(await page.locator('.tree-diagram b').allTextContents()).toEqual(['−0.7', '0.8', '0']);
  expect(await page.locator('.taken b').textContent()).toBe('0.8');
  await page.getByLabel('Query x').press('Home');
  await settled(page);
  expect(await page.locator('.taken b').textContent()).toBe('−0.7');
});

test('a forest beats each tree shown, unless they all see the same rows', async () => {
  const page = await openPage('baselines?model=forest&data=hills');
  const alone = async () =>
    (await page.locator('figcaption').allTextContents()).map((text) => readNumber(text.slice(3)));
  expect(await numberOf(page, 'Held-out R²')).toBeGreaterThan(Math.max(...(await alone())));
  await page.getByLabel('Function').selectOption('sine');
  await page.getByLabel('Each tree draws its own rows').press('Space');
  const together = await numberOf(page, 'Held-out R²');
  expect(await alone()).toEqual(new Array(6).fill(together));
});

test('boosting starts at the mean, and each stage fits the training rows better', async () => {
  const page = await openPage('baselines?model=gbrt&stage=0');
  let before = await numberOf(page, 'Training R²');
  expect(before).toBeCloseTo(0, 3);
  await screenshot(page, 'baselines-stage-0');
  for (const key of ['ArrowRight', 'ArrowRight', 'End']) {
    await page.getByLabel('Stage m').press(key);
    const after = await numberOf(page, 'Training R²');
    expect(after).toBeGreaterThan(before);
    before = after;
  }
  expect(await numberOf(page, 'Best stage')).toBeLessThan(100);
});

test('every row supports a tube of no width, and few a wide one', async () => {
  const page = await openPage('baselines?model=svr&epsilon=0');
  expect(await numberOf(page, 'Support vectors')).toBe(120);
  await page.getByLabel('Tube ε').press('End');
  expect(await numberOf(page, 'Support vectors')).toBeLessThan(20);
});

test("a table's columns are fitted in their own units, and their names stay text", async () => {
  const page = await openPage('baselines', { phone: true });
  const name = `<img src=x>${'long'.repeat(20)}`;
  const rows = Array.from({ length: 60 }, (_, row) => [row, row % 7, 'ab'[row % 2], 500 + 30 * row - 2 * (row % 7)]);
  await drop(page, [`${name},__proto__,kind,price`, ...rows, '61,3,a,']);
  await page.getByLabel('Second input').selectOption('__proto__');
  await page.getByText(`ŷ = 500 + 30 · ${name} − 2 · __proto__`).waitFor();
  await page.getByText('Rows left out for a missing value: 1.').waitFor();
  for (const model of MODELS) {
    await page.getByRole('radio', { name: model }).check();
    expect(await numberOf(page, 'Held-out R²')).toBeGreaterThan(0.5);
    expect(await overflowsSideways(page)).toBe(false);
  }

  await screenshot(page, 'baselines-table');
  await page.getByLabel('Target').selectOption('__proto__');
  await page.getByRole('alert').getByText('A column is chosen twice').waitFor();
  await drop(page, ['a,b', '1,2', '3,5']);
  await page.getByRole('alert').getByText("Only 2 of the table's rows").waitFor();
  await drop(page, ['a,b', '1,2', '3,5', '4,7', '4o,1']);
  await page
    .getByRole('alert')
    .getByText(/"4o" is not a number\. Correct it\.$/)
    .waitFor();
  await drop(page, ['a,b', 'x,2', 'y,5']);
  await page.getByRole('alert').getByText('needs two columns of numbers').waitFor();
  await page.getByRole('button', { name: 'Back to toy data' }).click();
  expect(await numberOf(page, 'Training R²')).toBeGreaterThan(0);
});
