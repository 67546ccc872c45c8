import { writeFileSync } from 'node:fs';
import { command, fixture } from './command.ts';
import { mutateBytes, mutateJson, mutateJsonFile, mutateText, pick } from './mutate.ts';

const ROWS = [1, 2, 3, 4, 5, 6].map((row) => ({
  sold: `2024-01-1${row}`,
  side: 'ab'[row % 2],
  area: row * 1.5,
  price: row ** 2,
}));
const CARRIERS = [
  { order: 16, symbolRateHz: 31_007, powerDb: -10, frequencyHz: 201_013, rolloff: 0.35, spanSymbols: 8 },
  { order: 'qpsk', symbolRateHz: 17_011, powerDb: -12, frequencyHz: 407_003, rolloff: 0.35, spanSymbols: 8 },
];

const delimited = (rows, separator) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells.join(separator)}\n`).join('');
const mutateAnyhow = (random, contents) => pick(random, [mutateBytes, mutateText])(random, contents);

/** Rows in one of the text formats, damaged. */
function damagedText(random, rows) {
  const asLines = (text) => text.slice(1, -1).replaceAll('},{', '}\n{');
  const forms = [
    () => mutateAnyhow(random, delimited(rows, pick(random, [',', '\t', '  ']))),
    () => mutateAnyhow(random, `Title\n\n${delimited(rows, ';').replace(/(\d+)\.5/g, '"$1,5"')}\n# End\n`),
    () => mutateJsonFile(random, rows),
    () => asLines(mutateJson(random, rows)),
  ];
  return pick(random, forms)();
}

async function fitOn(contents, flags) {
  writeFileSync('table', contents);
  await command('fit', ['table'], { model: 'mean', target: ['last'], out: '/dev/null', ...flags });
}

export const textTables = (random) => fitOn(damagedText(random, ROWS));

export function arrays(random) {
  return fitOn(
    mutateAnyhow(
      random,
      fixture(`files/test/fixtures/${pick(random, ['float64', 'float16', 'int64', 'fortran'])}.npy`),
    ),
  );
}

export function parquet(random) {
  return fitOn(
    mutateBytes(random, fixture(`files/test/fixtures/${pick(random, ['snappy', 'gzip', 'zstd'])}.parquet`)),
    { target: ['rooms'], ignore: ['tags'] },
  );
}

export async function plans(random) {
  writeFileSync('plan', damagedText(random, CARRIERS));
  await command('gain', ['plan'], pick(random, [{}, { iq: true }, { bits: 12 }]));
}
