import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { holdOut } from '@radiograd/experiment/splits';
import { expect, onTestFinished, test } from 'vitest';
import { sampleToy } from '../src/data/toys.ts';
import { figure, openPage, overflowsSideways, screenshot } from './page.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const panel = (page, name) => page.getByRole('region', { name, exact: true });
const numberAt = async (scope, label) => Number((await figure(scope, label)).replace('−', '-'));
const epochOf = async (page) => Number.parseInt(await figure(page, 'Epoch'), 10);
const hashOf = (page) => new URL(page.url()).hash;
const ready = (page) => page.locator('.plots:not([inert])').waitFor();
const drop = (page, name, text) =>
  page.getByLabel('Drop a table').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

async function step(page) {
  await ready(page);
  const before = await epochOf(page);
  await button(page, 'Step').click();
  await expect.poll(() => epochOf(page)).toBe(before + 1);
}

async function playTo(page, epoch) {
  await page.getByLabel('Fastest').check();
  await button(page, 'Play').click();
  await expect.poll(() => epochOf(page)).toBe(epoch);
}

/** R² of what `radiograd predict` makes of the page's model file, on rows whose last cell is the target. */
async function r2OfDownload(page, header, rows) {
  const folder = await mkdtemp(join(tmpdir(), 'radiograd-download-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [model, table] = ['model.safetensors', 'rows.csv'].map((name) => join(folder, name));
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download model').click()]);
  await download.saveAs(model);
  await writeFile(table, [header, ...rows].join('\n'));
  const main = join(import.meta.dirname, '../../cli/src/main.ts');
  const output = execFileSync(process.execPath, [main, 'predict', model, table, '--json'], { stdio: 'pipe' });
  const [[name, predicted]] = Object.entries(JSON.parse(output).predictions);
  expect(name).toBe(header.at(-1));
  const truth = rows.map((row) => row.at(-1));
  const mean = truth.reduce((sum, value) => sum + value) / truth.length;
  const squares = (guess) => truth.reduce((sum, value, row) => sum + (value - guess(row)) ** 2, 0);
  return 1 - squares((row) => predicted[row]) / squares(() => mean);
}

test('training lowers the loss, and the command line predicts the same from the downloaded model', async () => {
  const page = await openPage('train?data=hills&epochs=50&batchNorm=true');
  await step(page);
  const first = await numberAt(panel(page, 'Loss'), 'held out');
  await playTo(page, 50);
  expect(await numberAt(panel(page, 'Loss'), 'held out')).toBeLessThan(first / 3);
  expect(await numberAt(page, 'now')).toBe(0.002);
  await screenshot(page, 'train');

  const { x, y } = sampleToy('hills', 500, 0.05, 0);
  const heldOut = [...holdOut(500, 0.2, 0).test].map((row) => [
    x.values[2 * row],
    x.values[2 * row + 1],
    y.values[row],
  ]);
  const r2 = await r2OfDownload(page, ['x1', 'x2', 'y'], heldOut);
  expect(r2).toBeGreaterThan(0.9);
  expect(r2).toBeCloseTo(await numberAt(page, 'R², held out'), 2);
});

test('play, pause, step and reset work by keyboard, on a phone in the dark', async () => {
  const page = await openPage('train?data=sine&epochs=3000', { phone: true, dark: true });
  await step(page);
  const first = await figure(page, 'held out');
  for (const key of ['Shift+Tab', 'Space']) await page.keyboard.press(key);
  await expect.poll(() => epochOf(page)).toBeGreaterThan(10);
  await page.keyboard.press('Space');
  await button(page, 'Play').waitFor();
  await page.getByText('Data, network and optimiser').press('Enter');
  expect(await overflowsSideways(page)).toBe(false);
  await screenshot(page, 'train-phone-dark');

  await button(page, 'Reset').press('Enter');
  await expect.poll(() => epochOf(page)).toBe(0);
  await page.waitForTimeout(300);
  await step(page);
  expect(await figure(page, 'held out')).toBe(first);
});

test('two settings run side by side, and the link brings both back', async () => {
  const page = await openPage('train?data=sine&epochs=20&hidden=16,16');
  await page.getByLabel('Compare two settings').check();
  await panel(page, 'B: Fit').waitFor();
  await step(page);
  expect(await figure(page, 'B: held out')).toBe(await figure(page, 'A: held out'));

  await button(page, 'Remove a layer').click();
  await button(page, 'Remove a layer').click();
  await page.getByLabel('SGD').check();
  await page.getByLabel('Edit A').check();
  await page.getByRole('slider', { name: 'Layer 2' }).press('ArrowRight');
  await page.getByLabel('Dropout').press('ArrowRight');
  await expect
    .poll(() => hashOf(page))
    .toBe('#train?data=sine&epochs=20&compare=true&hidden=16,24&dropout=0.05&hiddenB=&optimizerB=sgd');
  await playTo(page, 20);
  const losses = await panel(page, 'Loss').locator('dd').allTextContents();
  // With no hidden layer, B is a straight line.
  expect(await numberAt(page, 'A: held out')).toBeLessThan((await numberAt(page, 'B: held out')) / 3);
  await screenshot(page, 'train-compared');

  await page.reload();
  await playTo(page, 20);
  expect(await panel(page, 'Loss').locator('dd').allTextContents()).toEqual(losses);
});

test('too high a rate kills units under Adam and diverges under SGD, which the page says', async () => {
  const page = await openPage('train?epochs=10&learningRate=1&compare=true&optimizerB=sgd&learningRateB=3');
  await playTo(page, 10);
  expect(
    await panel(page, 'A: Layer by layer')
      .getByText(/^[1-9] of \d dead/)
      .count(),
  ).toBeGreaterThan(0);
  expect(await panel(page, 'B: Fit').getByRole('alert').textContent()).toMatch(/diverged in epoch \d/);
  expect(await button(panel(page, 'B: Fit'), 'Download model').isDisabled()).toBe(true);
});

test.each([
  ['DAC gain', 's'],
  ['RF impairments', 'Qo'],
])("training lowers the loss on the paper's %s task", async (label, lastTarget) => {
  const page = await openPage('train');
  await page.getByLabel('Task').selectOption({ label });
  await page.getByRole('radio', { name: lastTarget, exact: true }).check();
  await step(page);
  const first = await numberAt(panel(page, 'Loss'), 'held out');
  const firstR2 = await numberAt(page, 'R², held out');
  for (let epoch = 0; epoch < 3; epoch++) await step(page);
  expect(await numberAt(panel(page, 'Loss'), 'held out')).toBeLessThan(first);
  expect(await numberAt(page, 'R², held out')).toBeGreaterThan(firstR2);
  await screenshot(page, `train-${label.replace(' ', '-')}`);
});

test.skipIf(availableParallelism() < 2)('threads run only on an isolated page, and change no result', async () => {
  const outcomes = [];
  for (const isolated of [false, true]) {
    const page = await openPage('train?hidden=256,256&rows=2000&batchSize=128&learningRate=0.003', { isolated });
    const workers = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    await step(page);
    await step(page);
    // The engine's threads start from a blob.
    expect(workers.some((url) => url.startsWith('blob:'))).toBe(isolated);
    await page.getByText(isolated ? /on up to \d threads/ : 'on one thread').waitFor();
    outcomes.push(await page.locator('.plots').textContent());
  }
  expect(outcomes[1]).toBe(outcomes[0]);
});

test('a dropped table trains on the chosen target, and its names stay text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const header = ['__proto__', 'kind', 'flat', markup];
  const rows = Array.from({ length: 200 }, (_, row) => {
    const [size, kind] = [Math.round(100 * Math.sin(row)), 'abc'[row % 3]];
    return [row === 7 ? '' : size, kind, 1, 1000 + size + 60 * (row % 3)];
  });
  const page = await openPage('train?data=table&epochs=20');
  await page.getByText('A link holds the settings, but never the file.').waitFor();
  await drop(page, 'parts.csv', [header, ...rows].map((row) => row.join(';')).join('\r\n'));
  await ready(page);
  expect(await page.getByLabel('Predict', { exact: true }).locator('option').allTextContents()).toEqual([
    '__proto__',
    'flat',
    markup,
  ]);
  await playTo(page, 20);
  expect(await page.locator('main img').count()).toBe(0);
  expect(hashOf(page)).toBe('#train?data=table&target=4&epochs=20');
  await screenshot(page, 'train-table');

  const heldOut = [...holdOut(200, 0.2, 0).test].map((row) => rows[row]);
  const r2 = await r2OfDownload(page, header, heldOut);
  expect(r2).toBeGreaterThan(0.9);
  expect(r2).toBeCloseTo(await numberAt(page, 'R², held out'), 2);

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
    await drop(page, 'bad.csv', text);
    await page.getByText(cause).waitFor();
  }
  await page.evaluate(() => {
    const lines = Array.from({ length: 30 }, (_, row) => `${Math.sin(row)},${Math.sin(row) ** 2}`);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([['a,b', ...lines].join('\n')], 'good.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await page.getByText('It trains on 24 rows').waitFor();
  await step(page);
  expect(await page.getByRole('alert').count()).toBe(0);
});
