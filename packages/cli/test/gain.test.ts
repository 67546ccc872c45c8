import { readFileSync, writeFileSync } from 'node:fs';
import { FEATURE_NAMES, toCarrier, writeFeatures } from '@radiograd/datasets';
import { beforeAll, describe, expect, test } from 'vitest';
import { csv, houses, workspace } from './radiograd.ts';

const HEADER = 'order,symbolRateHz,powerDb,frequencyHz';
const planned = [
  { order: 4, dataRateBps: 100e3, levelDb: -25, frequencyKhz: 200 },
  { order: 16, dataRateBps: 150e3, levelDb: -30, frequencyKhz: 450 },
  { order: 64, dataRateBps: 200e3, levelDb: -35, frequencyKhz: 700 },
];
const carriers = planned.map(toCarrier);
const withFirst = (changes) => JSON.stringify([{ ...carriers[0], ...changes }, ...carriers.slice(1)]);

const { path, run, json } = workspace({
  'plan.json': JSON.stringify(carriers),
  'clean.csv': `${HEADER},rolloff\n16,50000,-20.5,200000,0.35\n4,50000,-20,300000,0.2\n8psk,25000,-23,400000,0.35\n1,1,-30,600000,0\n`,
  'typed.csv':
    '\ufeffName;ORDER;Symbol rate (Hz);power_db;Frequency [Hz];Roll-off\r\nvoice;16-qam;5e4;-20,5;200000;\r\n' +
    'data;QPSK;50000;-20;300000;0,2\r\nlink;8 PSK;25000;-23;400000;\r\npilot;Tone;;-30;600000;\r\n',
  'tones.csv': 'order,powerDb,frequencyHz\ntone,0,-300000\ntone,0,-100000\ntone,0,100000\ntone,0,300000\n',
  'aliases.csv': `${HEADER}\n4,50000,0,100000\n16,50000,0,1000000\n`,
  'scaled.csv':
    'Modulation,Symbol rate (kBd),Power (dB),Centre freq (MHz),α\n16,50,-20.5,0.2,0.35\nqpsk,50,-20,0.3,0.2\n' +
    '8psk,25,-23,0.4,\ntone,,-30,0.6,\n',
  'no-unit.csv': 'order,symbolRateHz,powerDb,frequency\n4,50000,0,100\n',
  'no-header.csv': '4,50000,0,100000\n16,50000,0,200000\n',
  'unit-in-cell.csv': `${HEADER}\n4,50000,-20 dB,100000\n`,
  'last-row.csv': `${HEADER}\nqpsk,50000,0,100000\nqpsk,50000,0,200000\nqpsk;50000;0;300000\n`,
  'filter.csv': `${HEADER},Filter length\n4,50000,0,100000,32\n`,
  'count.csv': `${HEADER},count\n4,50000,0,100000,4\n`,
  'rate.csv': `${HEADER},sampleRateHz\n4,50000,0,100000,400000\n`,
  'misspelt.csv': `${HEADER},rollof\n4,50000,0,100000,0.1\n`,
  'gap.csv': `${HEADER}\n4,50000,0,100000\n4,50000,,200000\n`,
  'loud.json': withFirst({ powerDb: 0 }),
  'psk.json': withFirst({ order: '8psk' }),
  'sharp.json': withFirst({ rolloff: 0.2 }),
  'houses.csv': houses(30),
});

test('gives the level, the gain and the back-off', async () => {
  expect(await json('gain plan.json --range 2')).toMatchObject({
    rmsVolts: expect.closeTo(0.12165, 5),
    peakVolts: expect.closeTo(0.398076, 5),
    gain: expect.closeTo(2 / 0.398076, 3),
    backoffDb: expect.closeTo(10.297, 2),
    clipProbability: 1e-4,
    treatment: 'independent',
  });
});

test('reads a plan as people type it', async () => {
  const clean = await json('gain clean.csv --bits 12');
  for (const name of ['typed', 'scaled']) expect(await json(`gain ${name}.csv --bits 12`)).toEqual(clean);
});

test('says how it treated a plan, checks it and draws it', async () => {
  const { stdout } = await run('gain tones.csv --iq --clip-probability 1e-3 --simulate --plot ccdf.svg');
  expect(stdout).toMatch(/Gain, dB +-12.04/);
  expect(stdout.replaceAll('\n', ' ')).toMatch(/worst case.*phase of carriers 1-4.*Simulated.*95% confidence/);
  expect(readFileSync(path('ccdf.svg'), 'utf8')).toMatch(/<svg[\s\S]*Advised back-off, 6.02 dB/);
});

async function expectRefusal(line, message) {
  const { status, stdout, stderr } = await run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
}

test.each([
  ['gain aliases.csv', /aliases.csv, line 3: carrier 2 .* aliases/],
  ['gain no-unit.csv', /no column frequencyHz/],
  ['gain no-header.csv', /no column order. A plan is a table with a header/],
  ['gain unit-in-cell.csv', /line 2, column "powerDb".*Remove the unit.\n$/],
  ['gain last-row.csv', /line 4: it does not have the columns/],
  ['gain filter.csv', /unknown column "Filter length"/],
  ['gain count.csv', /"count".*a row of its own/],
  ['gain rate.csv', /--sample-rate/],
  ['gain misspelt.csv', /unknown column "rollof"/],
  ['gain gap.csv', /line 3: carrier 2 has no powerDb/],
  ['gain plan.json --sample-rate 2MHz', /no unit/],
  ['gain plan.json --plot ccdf.png', /svg/],
])('refuses %s', expectRefusal);

describe('--model', () => {
  /** A model of these labels, but for a scale that follows the first carrier's level. */
  async function fit(name, k) {
    const table = csv([...FEATURE_NAMES, 's', 'k', 'b'].join(), 6, (row) => {
      const features = new Float64Array(FEATURE_NAMES.length);
      writeFeatures(features, [{ ...planned[0], levelDb: -40 + 2 * row }, ...planned.slice(1)]);
      return [...features, 0.05 + 0.02 * row, k, 2];
    });
    writeFileSync(path(`${name}.csv`), table);
    await json(`fit ${name}.csv --target s,k,b --model linear --out ${name}`);
  }
  beforeAll(async () => {
    await Promise.all([
      fit('good', 0.5),
      fit('bad', -0.5),
      json('fit houses.csv --target price --model mean --out other'),
    ]);
  }, 60_000);

  test('shows the level of the predicted distribution', async () => {
    const { model, peakVolts } = await json('gain plan.json --model good');
    // With k = 1/2 and b = 2, it is the magnitude of a Gaussian whose deviation is s / sqrt(2).
    expect(model.s).toBeCloseTo(0.2, 5);
    expect(model.peakVolts).toBeCloseTo((3.890592 * 0.2) / Math.SQRT2, 4);
    expect(peakVolts).toBeCloseTo(0.398076, 5);
  });

  test('gives no estimate from parameters below 0', async () => {
    expect((await json('gain plan.json --model bad')).model).toMatchObject({ peakVolts: null, gain: null });
  });

  test.each([
    ['gain loud.json --model good', /carrier 1 has a power of 0 dB.* -40 to -25 dB for QPSK/],
    ['gain psk.json --model good', /carrier 1 is 8PSK/],
    ['gain sharp.json --model good', /rolloff 0.2/],
    ['gain plan.json --model good --iq', /a real output/],
    ['gain plan.json --model good --sample-rate 4e6', /2048000 Hz/],
    ['gain plan.json --model other', /does not predict k, b and s/],
  ])('refuses %s', expectRefusal);
});
