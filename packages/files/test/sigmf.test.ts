import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openRecording, writeRecording } from '../src/recordings/index.ts';
import { recordingFolder, valuesOf } from './recordings.ts';

const { folder, path, save } = recordingFolder();
const SAMPLES = Int8Array.of(1, 2, 3, 4, 5, 6, 7, 8);

const withPrefix = (fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [`core:${key}`, value]));

function pair(name, global = {}, captures = [], annotations = []) {
  save(`${name}.sigmf-data`, SAMPLES);
  const metadata = {
    global: withPrefix({ datatype: 'ci8', version: '1.2.0', ...global }),
    captures: captures.map(withPrefix),
    annotations: annotations.map(withPrefix),
  };
  return save(`${name}.sigmf-meta`, JSON.stringify(metadata));
}

test('a pair opens by either file or by its base name', async () => {
  pair('a', { sample_rate: 1e6 });
  for (const name of ['a.sigmf-meta', 'a.sigmf-data', 'a']) expect(await valuesOf(path(name))).toEqual([...SAMPLES]);
  await expect(openRecording(path('a'), { sampleRateHz: 2e6 })).rejects.toThrow(/rate is 1000000 Hz/);
});

test('channels take turns, and real ones pair up as I and Q', async () => {
  expect(await valuesOf(pair('two', { num_channels: 2 }), { channel: 1 })).toEqual([3, 4, 7, 8]);
  await expect(openRecording(path('two'))).rejects.toThrow(/--channel/);
  await expect(openRecording(path('two'), { channel: 2 })).rejects.toThrow(/from 0 to 1/);
  expect(await valuesOf(pair('stereo', { datatype: 'ri8', num_channels: 2 }))).toEqual([...SAMPLES]);
  expect(await valuesOf(pair('quad', { datatype: 'ri8', num_channels: 4 }), { channel: 1 })).toEqual([3, 4, 7, 8]);
});

describe('a non-conforming dataset', () => {
  save('odd.dat', 'HEAD!', SAMPLES.subarray(0, 6), 'mid', SAMPLES.subarray(6), 'THE END');
  const describeIt = (offset) =>
    pair(
      'odd',
      { dataset: 'odd.dat', trailing_bytes: 7, offset, author: 'A' },
      [
        { sample_start: offset, header_bytes: 5, frequency: 433e6 },
        { sample_start: offset + 1 },
        { sample_start: offset + 3, header_bytes: 3 },
      ],
      [{ sample_start: offset, label: 'burst' }],
    );

  test.each([0, 1000])('loses its headers and trailer, with indices from %i', async (offset) => {
    expect(await valuesOf(describeIt(offset))).toEqual([...SAMPLES]);
    const middle = new Float64Array(4);
    await (await openRecording(path('odd.dat'))).read(2, middle);
    expect([...middle]).toEqual([5, 6, 7, 8]);
  });

  test('is not read as raw, headers and all, when its metadata has a fault', async () => {
    pair('faulty', { dataset: 'faulty.ci8', sample_rate: '2 MHz' }, [{ sample_start: 0, header_bytes: 4 }]);
    await expect(openRecording(save('faulty.ci8', 'HEAD', SAMPLES))).rejects.toThrow(/core:sample_rate/);
  });

  test('is protected, and is written again as a conforming one with its description', async () => {
    const recording = await openRecording(describeIt(0));
    await expect(writeRecording(path('odd.dat'), recording)).rejects.toThrow(/would replace/);
    await writeRecording(path('plain.sigmf-meta'), recording, { format: 'ci8' });
    const sha512 = createHash('sha512').update(SAMPLES).digest('hex');
    expect(JSON.parse(readFileSync(path('plain.sigmf-meta'), 'utf8'))).toEqual({
      global: withPrefix({ datatype: 'ci8', version: '1.2.0', offset: 0, author: 'A', sha512 }),
      captures: [{ sample_start: 0, frequency: 433e6 }, { sample_start: 1 }, { sample_start: 3 }].map(withPrefix),
      annotations: [withPrefix({ sample_start: 0, label: 'burst' })],
    });
  });
});

test('the hash is compared with the data', async () => {
  const file = pair('hashed', { sha512: createHash('sha512').update('abcd').digest('hex').toUpperCase() });
  save('hashed.sigmf-data', 'abcd');
  expect(await valuesOf(file)).toEqual([97, 98, 99, 100]);
  save('hashed.sigmf-data', 'abce');
  await expect(openRecording(file)).rejects.toThrow(/does not match the SHA-512/);
});

test.each([
  [{ datatype: 'cf16_le' }, [], /core:datatype "cf16_le" is not supported/],
  [{ datatype: undefined }, [], /global > core:datatype/],
  [{ num_channels: 0 }, [], /core:num_channels/],
  [{ num_channels: 3 }, [], /cut off/],
  [{ dataset: '../secret' }, [], /only a file name/],
  [{ dataset: 'gone.dat' }, [], /gone.dat, which is missing/],
  [{ metadata_only: true }, [], /metadata only/],
  [{ trailing_bytes: 10 }, [], /cut off/],
  [{ extensions: [{ name: 'packed', version: '1', optional: false }] }, [], /extension "packed"/],
  [{}, [{ sample_start: 5 }], /cut off/],
  [{}, [2, 1].map((start) => ({ sample_start: start, header_bytes: 2 })), /out of order/],
])('%o with captures %o is refused', async (global, captures, message) => {
  await expect(openRecording(pair('bad', global, captures))).rejects.toThrow(message);
});

test('broken or missing metadata is named, and an annotation past the end is noted', async () => {
  await expect(openRecording(save('broken.sigmf-meta', '{"global": '))).rejects.toThrow(/not valid JSON/);
  await expect(openRecording(save('lone.sigmf-data', SAMPLES))).rejects.toThrow(/lone.sigmf-meta, is missing/);
  const { notes } = await openRecording(pair('short', {}, [], [{ sample_start: 2, sample_count: 3 }]));
  expect(notes[1]).toMatch(/may be cut off/);
});

describe('archives made by tar', () => {
  const LONG = 'folder-'.repeat(20);
  for (const name of ['inner', LONG]) mkdirSync(path(name));
  for (const name of ['top', 'inner/a', `${LONG}/${LONG}`]) pair(name);
  save('inner/._a.sigmf-meta', 'attributes');
  function archive(...args) {
    execFileSync('tar', ['-cf', 'packed.sigmf', ...args], { cwd: folder });
    return path('packed.sigmf');
  }

  test.each([[['inner']], [['./top.sigmf-data', './top.sigmf-meta']], [[LONG]], [['--format=pax', LONG]]])(
    'of %o read like the loose pair',
    async (args) => {
      expect(await valuesOf(archive(...args))).toEqual([...SAMPLES]);
    },
  );

  test('have their faults named', async () => {
    await expect(openRecording(archive('inner', LONG))).rejects.toThrow(/2 recordings.*Unpack/);
    await expect(openRecording(archive('top.sigmf-meta'))).rejects.toThrow(/lacks the dataset/);
    await expect(openRecording(archive('top.sigmf-data'))).rejects.toThrow(/no .sigmf-meta/);
    await expect(openRecording(archive('-z', 'inner'))).rejects.toThrow(/compressed/);
    truncateSync(archive('top.sigmf-meta', 'top.sigmf-data'), 1540);
    await expect(openRecording(path('packed.sigmf'))).rejects.toThrow(/cut off/);
  });
});

const samples = process.env.RADIOGRAD_SAMPLES;

test.skipIf(!samples)('the SigMF logo reads as two real channels, and matches its hash', async () => {
  const values = await valuesOf(`${samples}/iq/sigmf_logo.sigmf-meta`);
  const meanOf = (rail) => values.reduce((sum, value, at) => (at % 2 === rail ? sum + value : sum), 0) / 288_000;
  expect(values.length).toBe(2 * 288_000);
  expect(meanOf(0)).toBeCloseTo(-49.537017, 5);
  expect(meanOf(1)).toBeCloseTo(1206.895069, 5);
});
