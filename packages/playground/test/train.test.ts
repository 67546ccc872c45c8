import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { holdOut } from '@radiograd/experiment/splits';
import { loadModel } from '@radiograd/regressors';
import { expect, test } from 'vitest';
import { sampleToy } from '../src/data/toys.ts';
import { figure, hashOf, numberOf, openPage, overflowsSideways, screenshot, settled } from './page.ts';
import { button, downloadModel, epochOf, numberAt, panel, playTo, r2OfDownload, runEpoch } from './training.ts';

test('training lowers the loss, and the command line predicts the same from the downloaded model', async () => {
  const page = await openPage('train?data=hills&epochs=50&batchNorm=true');
  await runEpoch(page);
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
  expect(r2).toBeCloseTo(await numberAt(page, 'Held-out R²'), 2);
});

test('play, pause, step and reset work by keyboard, on a phone in the dark', async () => {
  const page = await openPage('train?data=sine&epochs=3000&hidden=128', { phone: true, dark: true });
  await runEpoch(page);
  const first = await figure(page, 'held out');
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Space']) await page.keyboard.press(key);
  await expect.poll(() => epochOf(page)).toBeGreaterThan(10);
  await page.keyboard.press('Space');
  await button(page, 'Play').waitFor();
  await page.getByText('Data, network and optimiser').press('Enter');
  expect(await overflowsSideways(page)).toBe(false);
  const heightsOf = (parts) => parts.map(({ offsetHeight }) => offsetHeight);
  // No word or number is broken over two lines.
  expect(Math.max(...(await page.locator('.transport button').evaluateAll(heightsOf)))).toBeLessThan(40);
  expect(await page.locator('.widths span').evaluateAll(heightsOf)).toEqual([expect.closeTo(19, -1)]);
  await screenshot(page, 'train-phone-dark');

  await button(page, 'Reset').press('Enter');
  expect(await numberOf(page, 'Steps')).toBe(0);
  await runEpoch(page);
  expect(await figure(page, 'held out')).toBe(first);
});

test('single steps add up to an epoch, and a model can be saved between two', async () => {
  const page = await openPage('train?data=line&rows=100&batchSize=32&dropout=0.1');
  await runEpoch(page);
  const afterEpoch = await page.locator('.plots').textContent();
  await button(page, 'Reset').click();
  const scores = [await numberOf(page, 'Training R²')];
  // 80 training rows make three batches.
  for (const steps of [1, 2, 3]) {
    await button(page, 'Step').click();
    expect([await numberOf(page, 'Steps'), await epochOf(page)]).toEqual([steps, steps === 3 ? 1 : 0]);
    scores.push(await numberOf(page, 'Training R²'));
    if (steps === 1) expect(loadModel(await readFile(await downloadModel(page)), 'saved').model.name).toBe('mlp');
  }
  expect(new Set(scores).size).toBe(4);
  expect(await page.locator('.plots').textContent()).toBe(afterEpoch);
});

test('a pause stops within a long epoch, and leaving the tab ends every worker', async () => {
  // An epoch is 1,000 steps of half a million weights.
  const page = await openPage('train?hidden=512,512,512&rows=5000&batchSize=4&learningRate=0.0001', { isolated: true });
  await settled(page);
  await button(page, 'Play').click();
  await page.evaluate(async () => {
    const steps = document.querySelector('.transport .figures').lastElementChild.querySelector('dd');
    while (steps.textContent === '0') await new Promise((resolve) => setTimeout(resolve, 5));
    document.querySelector('.transport .primary').click();
  });
  expect((await numberOf(page, 'Steps')) % 1000).toBeGreaterThan(0);

  await button(page, 'Play').click();
  await page.getByRole('link', { name: 'Impairments' }).click();
  await expect
    .poll(() => page.workers().map((worker) => worker.url()))
    .toEqual([expect.stringContaining('impairments.worker')]);
});

test('two settings run side by side, and the link brings both back', async () => {
  const page = await openPage('train?data=sine&epochs=20&hidden=16,16');
  await page.getByLabel('Compare two settings').check();
  await panel(page, 'B: Fit').waitFor();
  await runEpoch(page);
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
  ['DAC gain', 'dac-gain', 's', ['1', '2', '3', 'Out']],
  ['RF impairments', 'rf-impairments', 'Qo', ['1', 'Heads 1', 'Heads 2', 'Heads 3', 'Out']],
])("training lowers the loss on the paper's %s task", async (label, name, lastTarget, layers) => {
  const page = await openPage('train');
  await page.getByLabel('Task').selectOption({ label });
  await page.getByRole('radio', { name: lastTarget, exact: true }).check();
  expect(await page.getByRole('rowheader').allTextContents()).toEqual(layers);
  // The task's own network is the default of its link.
  await expect.poll(() => hashOf(page)).toBe(`#train?data=${name}`);
  await runEpoch(page);
  const first = await numberAt(panel(page, 'Loss'), 'held out');
  const firstR2 = await numberAt(page, 'Held-out R²');
  for (let epoch = 0; epoch < 3; epoch++) await runEpoch(page);
  expect(await numberAt(panel(page, 'Loss'), 'held out')).toBeLessThan(first);
  expect(await numberAt(page, 'Held-out R²')).toBeGreaterThan(firstR2);
  await screenshot(page, `train-${label.replace(' ', '-')}`);
});

test('a bare link to a task opens with the network that suits it', async () => {
  const page = await openPage('train?data=table&dropout=0.1');
  await expect.poll(() => page.getByLabel('Layer 1').getAttribute('aria-valuetext')).toBe('64');
  expect(await page.getByLabel('Dropout').inputValue()).toBe('0.1');
});

test.skipIf(availableParallelism() < 2)('threads run only on an isolated page, and change no result', async () => {
  const outcomes = [];
  for (const isolated of [false, true]) {
    const page = await openPage('train?hidden=256,256&rows=2000&batchSize=128&learningRate=0.003', { isolated });
    const workers = [];
    page.on('worker', (worker) => workers.push(worker.url()));
    await runEpoch(page);
    await runEpoch(page);
    // The engine's threads start from a blob.
    expect(workers.some((url) => url.startsWith('blob:'))).toBe(isolated);
    await page.getByText(isolated ? /on up to \d threads/ : 'on one thread').waitFor();
    outcomes.push(await page.locator('.plots').textContent());
  }
  expect(outcomes[1]).toBe(outcomes[0]);
});
