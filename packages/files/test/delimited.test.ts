import { join } from 'node:path';
import { placeOfRow } from '@radiograd/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeReading, findColumn, readTable } from '../src/index.ts';
import { cellsOf, formatCsv, parse, read } from './tables.ts';

const clean = { city: ['Paris', 'New York', 'Paris'], area: [54.5, 1200.25, -75], rooms: [2, 4, 3] };
const rows = 'Paris,54.5,2\nNew York,1200.25,4\nParis,-75,3\n';
const header = 'city,area,rooms\n';
const csv = header + rows;

describe('the same table', () => {
  test.each(
    Object.entries({
      plain: csv,
      'BOM and CRLF': `\ufeff${csv.replaceAll('\n', '\r\n')}`,
      'CR, no final line end': csv.replaceAll('\n', '\r').trim(),
      tabs: csv.replaceAll(',', '\t'),
      bars: csv.replaceAll(',', '|'),
      semicolons: csv.replaceAll(',', ';'),
      'decimal commas': csv.replaceAll(',', ';').replaceAll('.', ','),
      'thousands points': 'city;area;rooms\nParis;54,5;2\nNew York;1.200,25;4\nParis;-75;3',
      'thousands spaces': 'city;area;rooms\nParis;54,5;2\nNew York;1\u00a0200,25;4\nParis;75-;3',
      'thousands commas': `${header}Paris,54.5,2\nNew York,"1,200.25",4\nParis,(75),3`,
      'runs of spaces': '  city  area rooms\nParis  54.5   2 \n"New York"\t1200.25 4\n Paris −75. 3e0\n',
      'spaces and decimal commas': 'city area rooms\nParis 54,5 2\n"New York" 1200,25 4\nParis -75,0 3\n',
      'padded cells': csv.replaceAll(',', ' , '),
      'every cell quoted': csv.replace(/[^,\n]+/g, '"$&"'),
      'trailing separators': csv.replaceAll('\n', ',\n'),
      'trailing separators on rows only': header + rows.replaceAll('\n', ',\n'),
      'title, details and empty rows': `Sales, 2024\nExported,2024-01-31,,\n\n${header},,\n${rows},,\n  \n`,
      'padded title': `Sales report,,\n${csv}`,
      'group names': `Place,Size,\n${csv}`,
      units: `${header},m²,-\n${rows}`,
      dashes: `${header},-,-\n${rows}`,
      comments: `# made by "me, today\n${header}#no space\n${rows}# a,b,c\n`,
      'commented header': `# ${csv}`,
      'declared separator': `sep=;\n${csv.replaceAll(',', ';')}`,
      'code fence': `\`\`\`csv\n${csv}\`\`\`\n`,
      'repeated header': csv.replace('Paris,-75', `${header}Paris,-75`),
      'totals and notes': `${csv}\nTotal,1179.75,9\nSource: our office,,\nAll rights reserved\n`,
      'other spellings of a category': csv.replace('Paris,-75', 'PARIS.,-75'),
    }),
  )('%s', async (_, text) => {
    expect(await read(text)).toEqual(clean);
  });
});

describe('headers', () => {
  test.each([
    ['M,1.5,2\nF,2.5,3\n', ['column1', 'column2', 'column3'], 2],
    ['A title\nM,1.5,2\nF,2.5,3\n', ['column1', 'column2', 'column3'], 2],
    ['M,NA,?\nF,2.5,3\nF,2.5,4\n', ['column1', 'column2', 'column3'], 3],
    ['1,5;2,5\n3,5;4,5\n', ['column1', 'column2'], 2],
    ['1,2,\n3,4,\n', ['column1', 'column2'], 2],
    ['0,1,2\n1,2,3\n2,3,4\n3,4,5\n', ['column1', 'column2', 'column3'], 4],
    ['0,1,2\n1.0,2.5,3.5\n2.5,3.0,4.5\n3.5,4.5,5.0\n', ['0', '1', '2'], 3],
    ['0,1,2,y\n1,5,3,2\n2,3,9,4\n', ['0', '1', '2', 'y'], 2],
    ['0,1,2,3\n5,1,7,2\n4,4,0,9\n3,8,1,1\n', ['0', '1', '2', '3'], 3],
    [',0,1,2\n0,1,7,2\n1,4,0,9\n2,8,1,1\n', ['column1', '0', '1', '2'], 3],
    ['land,2019,2020,2021\na,1,7,2\nb,4,0,9\nc,8,1,1\n', ['land', '2019', '2020', '2021'], 3],
    ['0,1,2,3\n1,2,3,4\n2,3,4,5\n3,4,5,6\n', ['column1', 'column2', 'column3', 'column4'], 4],
    ['My data\nx y\n1 2\n3 4\n', ['x', 'y'], 2],
    ['time,mass\ns,kg\n1,2\n3,4\n', ['time', 'mass'], 2],
    ['"a" "b"\n"1" 5 6\n"2" 7 8\n"3" 9 1\n', ['column1', 'a', 'b'], 3],
    ['fixed acidity\n1.5\n', ['fixed acidity'], 1],
    ['#,a\n1,2\n', ['#', 'a'], 1],
    [',x,x,__proto__\n1,2,3,4\n', ['column1', 'x (2)', 'x (3)', '__proto__'], 1],
  ])('%j', async (text, names, count) => {
    const { table } = await parse(text);
    expect([table.columns.map(({ name }) => name), table.rows]).toEqual([names, count]);
  });

  test('can be stated', async () => {
    expect(await read('1,5\n3,4\n', { header: true })).toEqual({ 1: [3], 5: [4] });
    expect(await read('a,b\nc,d\n', { header: false })).toEqual({ column1: ['a', 'c'], column2: ['b', 'd'] });
  });
});

describe('cells', () => {
  const column = async (cells, options = {}) =>
    (await read(`x,y\n${cells.map((cell) => `"${cell}",1\n`).join('')}`, options)).x;

  test.each([
    [
      ['1', '', '?', 'NA', 'n/a', 'NaN', 'None', '-', '#DIV/0!', '#NV', '#N/D', '#WERT!', '#¿NOMBRE?'],
      [1, ...Array(12).fill(null)],
    ],
    [
      ['M', 'F', 'm', 'M', 'Aa', 'AA'],
      ['M', 'F', 'M', 'M', 'Aa', 'AA'],
    ],
    [
      ['1970-01', '1970-02'],
      [0, 31],
    ],
    [
      ['None', 'a', '-', 'NA'],
      ['None', 'a', '-', null],
    ],
    [
      ['TRUE', 'false'],
      [1, 0],
    ],
    [
      ['1,234', '1,234,567'],
      [1234, 1234567],
    ],
    [
      ['1,234', '0,5'],
      [1.234, 0.5],
    ],
    [
      ['-inf', '1e999'],
      [-Infinity, Infinity],
    ],
    [
      ['mW', 'MW', 'Zu\u0308rich', 'Zürich'],
      ['mW', 'MW', 'Zürich', 'Zürich'],
    ],
    [
      ['36 months', '60 months', '36 months'],
      ['36 months', '60 months', '36 months'],
    ],
    [
      ['1970-01-02', '1970/1/3 12:00', '4 Jan 1970', 'January 5, 1970'],
      [1, 2.5, 3, 4],
    ],
    [
      ['1970-01-02T06:00:00+06:00', '02.01.1970 6:00 PM', '1969-12-31T00:00Z'],
      [1, 1.75, -1],
    ],
    [
      ['02/01/1970', '13/01/70'],
      [1, 12],
    ],
    [
      ['02/01/1970', '01/13/1970'],
      [31, 12],
    ],
  ])('%j', async (cells, expected) => {
    expect(await column(cells)).toEqual(expected);
  });

  test.each([
    [['1', '2.O', '3'], /t\.csv, line 3, column "x": "2\.O" is not a number/],
    [['1', '1O', '3'], /"1O" is not a number\. Correct it/],
    [Array.from({ length: 90 }, (_, row) => (row % 3 ? 'unknown' : row / 4)), /line 3.*"unknown" is not a number/],
    [['abc', '2', '3'], /line 2, column "x": "abc" is not a number/],
    [['1,234', '5'], /line 2.*thousands separator or a decimal mark/],
    [['0,5', '1.234'], /line 3.*thousands separator or a decimal mark/],
    [['$5', '$6', '$5'], /Remove the unit/],
    [['5 kg', '6 kg', '7 kg'], /Remove the unit/],
    [['01/02/2024', '03/04/2024'], /do not show whether the day or the month/],
    [['13/02/2024', '02/13/2024'], /disagree/],
    [['2024-01-31', '2024-02-30', '2024-03-01'], /line 3.*"2024-02-30" is not a date/],
  ])('%j is a fault of its column alone', async (cells, message) => {
    expect(await column(cells)).toMatch(message);
  });

  test('a mistyped number in the first row does not make it a header', async () => {
    expect((await read('city,price\nParis,1O\nRome,2\nOslo,3\n')).price).toMatch(/line 2.*"1O"/);
    expect((await read('1,2O\n3,4\n5,6\n')).column2).toMatch(/line 1.*"2O".*--header/);
  });

  test('a fault is raised when its column is asked for', async () => {
    const { table } = await parse('a,b\n1,2\nx,3\n4,5\n');
    expect(findColumn(table, ' B').name).toBe('b');
    expect(() => findColumn(table, '1')).toThrow(/line 3/);
  });

  test('postal codes are categories', async () => {
    expect(await read('Zip Code,y\n02134,1\n90210,2\n')).toEqual({ 'Zip Code': ['02134', '90210'], y: [1, 2] });
  });

  test('a first column can be named with its "# "', async () => {
    expect(findColumn((await parse('# of rooms,y\n3,1\n')).table, '# of rooms').values[0]).toBe(3);
  });

  test('categories keep their spelling, also far below numbers', async () => {
    expect(await column(['007', '7', '3+'], { categorical: ['x'] })).toEqual(['007', '7', '3+']);
    const cells = [...Array(400).fill('007'), ...Array(500).fill('A')];
    expect(await column(cells)).toEqual(cells);
  });

  test('numbers are rounded exactly as Number rounds them', async () => {
    const digits = fc.stringMatching(/^\d{1,4}\.\d{12,20}$/);
    const doubles = fc.double({ noNaN: true, noDefaultInfinity: true });
    const usual = fc.integer().map((seed) => Math.sin(seed) * 10 ** (seed % 7));
    const texts = fc.oneof(
      digits,
      doubles.map(String),
      usual.map(String),
      usual.map((value) => value.toExponential(18)),
    );
    const cells = [
      ...(await fc.sample(texts, { numRuns: 40_000, seed: 1 })),
      '9007199254740993',
      '4503599627370497.5',
      '-0',
    ];
    expect(await column(cells)).toEqual(cells.map(Number));
  });
});

describe('rows', () => {
  test('know their lines, and the account says what was skipped', async () => {
    const file = await parse('Title\n\na,b\n"x\ny",1\n\nz,\nTotal,1\n');
    expect(placeOfRow(file.table.origin, 1)).toBe('t.csv, line 7');
    expect(describeReading(file)).toEqual([
      'Read t.csv: 2 rows and 2 columns (separated by commas, with a header).',
      'Skipped 1 title line (line 1), 2 empty lines (the first is line 2), 1 total line (line 8).',
      'Numbers: "b".',
      'Text: "a".',
      'Missing cells: 1 in "b".',
    ]);
  });

  test('that look like comments or totals stay when they are data', async () => {
    expect((await read('a,b\n#f00,1\nmean,2\nmax,3\nmean,4\n')).b).toEqual([1, 2, 3, 4]);
    expect((await read('a,b\nmax,1\nsum,2\nsum,3\n')).b).toEqual([1, 2, 3]);
    expect((await read('a,b\n1,2\n2,4\n3,6\n')).b).toEqual([2, 4, 6]);
  });

  test.each([
    ['a,b\nGood,1\nPoor,2\nGood,4\nAverage,3\n', [1, 2, 4, 3]],
    ['a,b\nGood,1\nAverage,1\nSource: us,\n', [1, 1]],
    ['a,b\nGood,1\nPoor,2\nGood,4\nAverage,2.33\nSum,7\n', [1, 2, 4]],
    ['a,b\n5,1\n6,2\n7,3\n8,4\nAverage,9\n', [1, 2, 3, 4]],
    ['a,b\nParis,1\nRio de Janeiro,\n', [1, null]],
    ['a,b\n-1,-2\n1,2\n-1,2\n1,-2\n-1,3\n1,-3\n0,0\n', [-2, 2, 2, -2, 3, -3, 0]],
    ['b\n1\n""\n\n3\n', [1, null, 3]],
  ])('at the end are dropped only if they are no data: %j', async (text, expected) => {
    expect((await read(text)).b).toEqual(expected);
  });

  test('of sums without a label are skipped', async () => {
    expect((await read('a,b\n1,2\n2,2\n3,2\n4,2\n5,2\n15,10\n')).a).toEqual([1, 2, 3, 4, 5]);
  });

  test.each([
    ['a,b,c\n1,2,3\n4,5\n6,7,8\n', /line 3: it has 2 cells, but the table has 3 columns/],
    ['a,b,c\nx,2,3\ny,2,3\nz,5', /line 4: it has 2 cells/],
    ['a,b\n1,5,2\n2,5,3\n', /line 2: it has 3 cells, but the table has 2/],
    ['1,2\n3,4,5\n6,7,8\n', /line 1: it has 2 cells/],
    ['a,b\n"x,1\ny,2\n', /line 2: a quote/],
    ['a,b\n"x,1\n"y",2\n', /line 2: a quote/],
    ['"a,b\n1,2\n', /line 1: a quote/],
    ['', /no rows/],
    ['a,b\n', /no rows/],
    [Buffer.from('a,b\nZürich,1\n', 'latin1'), /not UTF-8/],
    [Buffer.from('\ufeffa,b\n1,2\n', 'utf16le'), /not UTF-8/],
    ['PK\x03\x04', /spreadsheet/],
    ['<!DOCTYPE html>', /web page/],
    [`${'1,'.repeat(100_001)}\n`, /more than 100,000 columns/],
  ])('%#: a broken file is refused', async (text, message) => {
    await expect(parse(text)).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
  });

  test.each(['\n', '\r\n', '\r'])('cross the blocks of a long file (%j)', async (lineEnd) => {
    const texts = Array.from({ length: 30_000 }, (_, row) => `é "${row % 7}",\n${'x'.repeat(row % 23)}.${row % 2}`);
    const { table } = await parse(
      formatCsv(
        ['text', 'row'],
        texts.map((text, row) => [text, row]),
      ).replaceAll('\n', lineEnd),
    );
    expect(cellsOf(table)).toEqual({ text: texts, row: [...texts.keys()] });
    expect(table.origin.lines.at(-1)).toBe(60_000);
  });
});

test('mangled text is read or refused, and never crashes', async () => {
  const pieces = [...',;\t "\n\r#-.1e?', '\n', '1', '2.5', 'a', 'Total', '1,234', '01/02/03', '# ', '[', '{'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
  for (const text of await fc.sample(texts, { numRuns: 3000, seed: 2 })) {
    const outcome = await parse(text).catch((error) => error);
    if (outcome instanceof Error) expect(outcome.name, JSON.stringify(text) + outcome.stack).toBe('InputError');
    else
      for (const column of outcome.table.columns)
        expect(column.values ?? column.codes).toHaveLength(outcome.table.rows);
  }
});

const samples = process.env.RADIOGRAD_SAMPLES;
test.skipIf(!samples).each(
  Object.entries({
    Norris: 36,
    Pontius: 40,
    NoInt1: 11,
    NoInt2: 3,
    Filip: 82,
    Longley: 16,
    Wampler1: 21,
    Wampler5: 21,
  }),
)('NIST %s reads as it is', async (name, count) => {
  const { table } = await readTable(join(samples, 'nist', `${name}.dat`));
  expect([table.rows, table.columns[0].name, table.origin.lines[0]]).toEqual([count, 'y', 61]);
  expect(table.columns.every(({ values }) => values.every(Number.isFinite))).toBe(true);
});

test.each([
  ['numbered', ['1', '2', '3']],
  ['named', ['Mazda RX4', 'Valiant', 'Fiat 128']],
])("R's write.table keeps its header above %s rows", async (_, labels) => {
  const lines = labels.map((label, row) => `"${label}" ${20.5 + row} ${4 + row}`);
  expect(await read(['"mpg" "cyl"', ...lines].join('\n'))).toMatchObject({ mpg: [20.5, 21.5, 22.5], cyl: [4, 5, 6] });
});
