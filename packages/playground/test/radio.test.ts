import { adviseGain } from '@radiograd/radio/gain';
import { expect, test } from 'vitest';
import { numberOf, openPage, overflowsSideways, readNumber, screenshot, settled } from './page.ts';

const planOf = (...carriers) => `gain?carriers=${encodeURIComponent(JSON.stringify(carriers))}`;
const carrier = { order: '16QAM', frequencyKhz: 131, symbolRateKbd: 47, powerDb: -20 };

test('many carriers clip as a Gaussian would, and hardly at all at the best gain', async () => {
  const carriers = [53, 131, 227, 349, 463, 601, 727, 881].map((frequencyKhz, place) => ({
    ...carrier,
    frequencyKhz,
    symbolRateKbd: 37 + 6 * place,
  }));
  const page = await openPage(`${planOf(...carriers)}&gainDb=4.9`, { dark: true });
  // The RMS level is then 0.497 V, and 4.4% of a Gaussian lies beyond 2.01 deviations.
  expect(await numberOf(page, 'Clipped')).toBeCloseTo(4.4, 0);
  await screenshot(page, 'gain-many');
  await page.getByRole('button', { name: 'Use the best gain' }).press('Enter');
  expect(await numberOf(page, 'Clipped')).toBeLessThan(0.02);
  expect(await numberOf(page, 'SQNR')).toBeCloseTo(await numberOf(page, 'Best SQNR'), 0);
});

test("carriers are added, edited and removed, and the best gain is the library's", async () => {
  const page = await openPage(planOf(carrier));
  const alone = await numberOf(page, 'Best gain');
  await page.getByRole('button', { name: 'Add a carrier' }).click();
  await page.getByLabel('Modulation').selectOption('64QAM');
  await page.getByLabel('Power').press('End');
  await expect.poll(() => decodeURIComponent(page.url())).toContain('"powerDb":-10');
  await page.reload();

  const plan = JSON.parse(new URLSearchParams(page.url().split('?')[1]).get('carriers')).map((each) => ({
    ...each,
    frequencyHz: 1e3 * each.frequencyKhz,
    symbolRateHz: 1e3 * each.symbolRateKbd,
  }));
  expect(plan.map(({ order }) => order)).toEqual(['16QAM', '64QAM']);
  expect(await numberOf(page, 'Best gain')).toBeCloseTo(adviseGain(plan, { bits: 8 }).gainDb, 1);
  await page.getByRole('radio', { name: '2' }).check();
  await page.getByRole('button', { name: 'Remove' }).click();
  expect(await numberOf(page, 'Best gain')).toBe(alone);
  expect(await page.getByRole('button', { name: 'Remove' }).isDisabled()).toBe(true);
});

/** The table's rows as [truth, least squares, posterior mean, bound]. */
async function estimatesOf(page) {
  await settled(page);
  const rows = await page.locator('tbody tr').all();
  const cells = await Promise.all(rows.map((row) => row.locator('td').allTextContents()));
  expect(cells).toHaveLength(6);
  return cells.map((row) => row.map(readNumber));
}

const largestError = (rows) => Math.max(...rows.map(([truth, estimate]) => Math.abs(estimate - truth)));

test('the estimates follow each impairment, through echoes too, and worsen with the noise', async () => {
  const page = await openPage('impairments?snrDb=30');
  const truths = {
    'I gain': 0.7,
    'Q gain': 1.4,
    Quadrature: -0.6,
    Phase: 1.1,
    'I offset': -0.3,
    'Q offset': 0.45,
  };
  for (const [label, value] of Object.entries(truths)) await page.getByLabel(label).fill(`${value}`);
  for (const echoes of [false, true]) {
    await page.getByLabel('Echoes').setChecked(echoes);
    const rows = await estimatesOf(page);
    expect(rows.map(([truth]) => truth)).toEqual(Object.values(truths));
    expect(largestError(rows)).toBeLessThan(0.005);
  }
  await page.getByLabel('SNR').press('Home');
  expect(largestError(await estimatesOf(page))).toBeGreaterThan(0.05);
  await page.getByLabel('I gain').press('Home');
  await page.getByRole('cell', { name: '∞' }).first().waitFor();
  await screenshot(page, 'impairments-lost');
});

test.each([
  ['gain', 'Gain', 'The waveform through the converter'],
  ['impairments', 'I gain', 'The received constellation'],
])("%s redraws at a key's press, on a dark phone", async (view, control, name) => {
  const page = await openPage(view, { phone: true, dark: true, isolated: true });
  await settled(page);
  await screenshot(page, `${view}-phone`);
  expect(await overflowsSideways(page)).toBe(false);
  const pixels = () => page.getByRole('img', { name }).evaluate((canvas) => canvas.toDataURL());
  const before = await pixels();
  await page.getByRole('slider', { name: control, exact: true }).press('PageUp');
  await settled(page);
  expect(await pixels()).not.toBe(before);
});
