import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { describeSettings, modelNames, regressors } from '../src/index.ts';

const PAGE = fileURLToPath(new URL('../../../docs/models.md', import.meta.url));

const table = (headings, rows) =>
  [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

function describeRange(range) {
  if (range.choices) return range.choices.join(', ');
  if (range.each) return `${range.length.join(' to ')} items of ${describeRange(range.each)}`;
  return `${range.low} to ${range.high}${range.log ? ', log scale' : ''}`;
}

function settingsOf(name) {
  const rows = describeSettings(name).map((setting) => [
    `\`${setting.name}\``,
    String(setting.default ?? 'none'),
    setting.description,
    setting.values,
    setting.search ? describeRange(setting.search) : '',
  ]);
  return rows.length > 0 ? `### ${name}\n\n${table(['Setting', 'Default', 'Meaning', 'Values', 'Tuned'], rows)}` : [];
}

const WIDTHS = [5, 20, 50, 500];
const subsampleOf = (name) => [
  `\`${name}\``,
  ...WIDTHS.map((columns) => `${regressors[name].affordableRows(columns).toLocaleString('en')} rows`),
];

const generated = {
  settings: modelNames.flatMap(settingsOf).join('\n\n'),
  subsamples: table(
    ['Model', ...WIDTHS.map((columns) => `${columns} features`)],
    modelNames.filter((name) => regressors[name].affordableRows).map(subsampleOf),
  ),
};

test("the manual's tables match the models; run with --update to rewrite them", async () => {
  const page = readFileSync(PAGE, 'utf8');
  const sections = /(<!-- generated: (\w+) -->).*?(<!-- end -->)/gs;
  expect(page.match(sections)).toHaveLength(Object.keys(generated).length);
  const current = page.replace(sections, (_, start, key, end) => `${start}\n\n${generated[key]}\n\n${end}`);
  await expect(current).toMatchFileSnapshot(PAGE);
});
