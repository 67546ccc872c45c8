import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { figure, numberOf, readNumber, settled } from './page.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const panel = (page, name) => page.getByRole('region', { name, exact: true });
export const numberAt = async (scope, label) => readNumber(await figure(scope, label));
export const epochOf = (page) => numberAt(page, 'Epochs');

export async function runEpoch(page) {
  const before = await numberOf(page, 'Epochs');
  await button(page, 'Epoch').click();
  expect(await numberOf(page, 'Epochs')).toBe(before + 1);
}

export async function playTo(page, epoch) {
  await settled(page);
  await page.getByLabel('Fastest').check();
  await button(page, 'Play').click();
  expect(await numberOf(page, 'Epochs')).toBe(epoch);
}

/** The path of the downloaded file. */
export async function downloadModel(page) {
  const folder = await mkdtemp(join(tmpdir(), 'radiograd-download-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download model').click()]);
  const path = join(folder, 'model.safetensors');
  await download.saveAs(path);
  return path;
}

/** R² of what `radiograd predict` makes of the page's model file, on rows whose last cell is the target. */
export async function r2OfDownload(page, header, rows) {
  const model = await downloadModel(page);
  const table = `${model}.csv`;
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
