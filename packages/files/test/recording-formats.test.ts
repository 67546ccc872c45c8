import { existsSync, readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { InputError, recordingOf } from '@radiograd/core';
import { parse } from 'npyjs';
import { describe, expect, test } from 'vitest';
import { openRecording, parseDatatype, writeRecording } from '../src/recordings/index.ts';
import { wavHeader } from '../src/recordings/wav.ts';
import { bytesOf, recordingFolder, valuesOf } from './recordings.ts';

const { folder, path, save } = recordingFolder();

describe('raw files', () => {
  const SETTERS = {
    f64: 'Float64',
    f32: 'Float32',
    i32: 'Int32',
    i16: 'Int16',
    i8: 'Int8',
    u32: 'Uint32',
    u16: 'Uint16',
    u8: 'Uint8',
  };
  const names = Object.keys(SETTERS).flatMap((kind) =>
    ['c', 'r'].flatMap((field) => (kind.endsWith('8') ? [''] : ['_le', '_be']).map((order) => field + kind + order)),
  );

  test.each(names)('%s reads what a DataView stored', async (format) => {
    const kind = format.slice(1).split('_')[0];
    const bytes = Number(kind.slice(1)) / 8;
    const stored = kind[0] === 'u' ? [1, 2 ** (8 * bytes) - 2, 100, 7] : [1, -2, 100, -77];
    const view = new DataView(new ArrayBuffer(4 * bytes));
    for (const [at, value] of stored.entries()) view[`set${SETTERS[kind]}`](at * bytes, value, !format.endsWith('be'));
    const values = stored.map((value) => value - (kind[0] === 'u' ? (2 ** (8 * bytes) - 1) / 2 : 0));
    const expected = format[0] === 'c' ? values : values.flatMap((value) => [value, 0]);
    expect(await valuesOf(save('any.bin', view), { format })).toEqual(expected);
  });

  test("a datatype's width is that of one rail", async () => {
    expect(await valuesOf(save('one.bin', [0, 0, 0, 1, 255, 255, 255, 254]), { format: 'ci32_be' })).toEqual([1, -2]);
  });

  test('the zero of cu8 is 127.5, and is stated', async () => {
    const file = save('idle.cu8', [127, 128, 128, 127]);
    expect(await valuesOf(file)).toEqual([-0.5, 0.5, 0.5, -0.5]);
    expect((await openRecording(file)).notes[0]).toContain('zero at 127.5');
  });

  test.each([
    ['a.cs16', 'ci16_le'],
    ['a.SC16', 'ci16_le'],
    ['a.cs8', 'ci8'],
    ['a.cfile', 'cf32_le'],
    ['a.fc32', 'cf32_le'],
    ['gqrx_20240101_433920000_2000000_fc.raw', 'cf32_le'],
  ])('%s is %s', async (name, datatype) => {
    expect((await openRecording(save(name, new Uint8Array(16)))).datatype.name).toBe(datatype);
  });

  test('a bare number type means I and Q in turn', () => {
    const typed = ['int16', 's16', 'uint8', 'u8', 'float32', ' Complex64 ', 'i16_be'];
    const expected = ['ci16_le', 'ci16_le', 'cu8', 'cu8', 'cf32_le', 'cf32_le', 'ci16_be'];
    expect(typed.map((text) => parseDatatype(text).name)).toEqual(expected);
  });

  test.each([
    ['capture.bin', 8, {}, /datatype of .* is unknown.*--format/],
    ['capture.bin', 8, { format: 'ci12_le' }, /"ci12_le" is not supported/],
    ['capture.bin', 8, { format: '__proto__' }, /not supported/],
    ['capture.cs16', 7, {}, /cut off.*3 bytes into a sample of 4/],
    ['capture.cs16', 0, {}, /empty/],
    ['capture.cs16', 8, { channel: 1 }, /1 channel/],
    ['capture.cs16', 8, { sampleRateHz: -1 }, /above 0/],
    ['capture.cs16.gz', 8, { format: 'cs16' }, /Unpack/],
  ])('%s of %i bytes with %o is refused', async (name, bytes, options, message) => {
    const opening = openRecording(save(name, new Uint8Array(bytes)), options);
    await expect(opening).rejects.toThrow(message);
    await expect(opening).rejects.toBeInstanceOf(InputError);
  });

  test('a missing file, a folder and a file that shrinks are named', async () => {
    await expect(openRecording(path('none.cu8'))).rejects.toThrow(/no such file/);
    await expect(openRecording(folder)).rejects.toThrow(/folder/);
    const recording = await openRecording(save('shrinks.cu8', new Uint8Array(8)));
    await expect(recording.read(3, new Float64Array(4))).rejects.toThrow(/it has 4/);
    truncateSync(path('shrinks.cu8'), 4);
    await expect(recording.read(0, new Float64Array(8))).rejects.toThrow(/changed/);
  });
});

describe('WAV', () => {
  const u32 = (value) => Uint32Array.of(value);
  const chunk = (id, ...pieces) => {
    const body = Buffer.concat(pieces.map(bytesOf));
    return Buffer.concat([id, u32(body.length), body, new Uint8Array(body.length % 2)].map(bytesOf));
  };
  const format = (encoding, bits, channels = 2, ...more) =>
    chunk(
      'fmt ',
      Uint16Array.of(encoding, channels),
      u32(2e6),
      u32(0),
      Uint16Array.of((channels * bits) / 8, bits),
      ...more,
    );
  const wav = (...chunks) => save('iq.wav', chunk('RIFF', 'WAVE', ...chunks));
  const SAMPLES = Int16Array.of(1, -2, 300, -400);

  test('the chunks that SDR programs add are skipped', async () => {
    const file = wav(
      chunk('JUNK', 'odd'),
      format(1, 16),
      chunk('auxi', new Uint8Array(164)),
      chunk('data', SAMPLES),
      chunk('LIST', 'INFO'),
    );
    expect(await valuesOf(file)).toEqual([...SAMPLES]);
    expect((await openRecording(file)).sampleRateHz).toBe(2e6);
  });

  test('8 bits, 24 bits and extensible floats', async () => {
    expect(await valuesOf(wav(format(1, 8), chunk('data', [128, 0])))).toEqual([0, -128]);
    expect(await valuesOf(wav(format(1, 24), chunk('data', [1, 2, 3, 254, 255, 255])))).toEqual([0x030201, -2]);
    const extensible = format(0xfffe, 32, 2, Uint16Array.of(22, 32, 3, 0, 3), new Uint8Array(14));
    expect(await valuesOf(wav(extensible, chunk('data', Float32Array.of(0.5, -1))))).toEqual([0.5, -1]);
  });

  test('RF64 takes its length from ds64', async () => {
    const sizes = chunk('ds64', BigUint64Array.of(0n, 8n, 2n), u32(0));
    const file = save(
      'long.wav',
      'RF64',
      u32(-1),
      'WAVE',
      sizes,
      format(1, 16),
      'data',
      u32(-1),
      SAMPLES,
      chunk('LIST', 'INFO'),
    );
    expect(await valuesOf(file)).toEqual([...SAMPLES]);
  });

  test('a file over 4 GB is written as RF64', async () => {
    const header = wavHeader(2 ** 30 + 5, parseDatatype('ci16'), 1e6);
    truncateSync(save('sparse.wav', header), header.length + 2 ** 32 + 20);
    expect(header.toString('latin1', 0, 4)).toBe('RF64');
    expect((await openRecording(path('sparse.wav'))).samples).toBe(2 ** 30 + 5);
  });

  test.each([0, -1])('an unfinished header, with a length of %i, is read to the end', async (length) => {
    expect(await valuesOf(wav(format(1, 16), 'data', u32(length), SAMPLES))).toEqual([...SAMPLES]);
  });

  test('faults are named', async () => {
    await expect(openRecording(wav(format(1, 16), 'data', u32(12), SAMPLES))).rejects.toThrow(/cut off/);
    await expect(openRecording(wav(format(1, 16)))).rejects.toThrow(/cut off or damaged/);
    await expect(openRecording(wav(format(7, 8), chunk('data', SAMPLES)))).rejects.toThrow(/compressed/);
    const file = wav(format(1, 16), chunk('data', SAMPLES));
    await expect(openRecording(file, { format: 'cf32' })).rejects.toThrow(/holds ri16_le, not cf32_le/);
    expect((await openRecording(wav(format(1, 16, 1), chunk('data', SAMPLES)))).hasQuadrature).toBe(false);
  });
});

describe('npy', () => {
  function npy(type, shape, data, order = 'False') {
    const header = `{'descr': ${type}, 'fortran_order': ${order}, 'shape': (${shape}), }\n`;
    return save('iq.npy', '\x93NUMPY\x01\0', Uint16Array.of(header.length), header, data);
  }
  const [TURNS, RAILS] = [
    [1, -2, 3, -4, 5, -6],
    [1, 3, 5, -2, -4, -6],
  ];

  test.each([
    ["'<c8'", '3,', Float32Array.from(TURNS)],
    ["'>c16'", '1, 3', bytesOf(Float64Array.from(TURNS)).swap64()],
    ["'<i2'", '3, 2', Int16Array.from(TURNS)],
    ["'<i8'", '3, 2', BigInt64Array.from(TURNS, BigInt)],
    ["'<f2'", '3, 2', Uint16Array.of(0x3c00, 0xc000, 0x4200, 0xc400, 0x4500, 0xc600)],
    ["'<f8'", '2, 3', Float64Array.from(RAILS)],
    ["'|i1'", '3, 2', Int8Array.from(RAILS), 'True'],
    ["'<f4'", '2, 3', Float32Array.from(TURNS), 'True'],
  ])('%s of shape (%s)', async (...array) => {
    expect(await valuesOf(npy(...array))).toEqual(TURNS);
  });

  test('complex rows are channels', async () => {
    const file = npy("'<c8'", '2, 3', Float32Array.from([...RAILS, ...TURNS]));
    expect(await valuesOf(file, { channel: 1 })).toEqual(TURNS);
    await expect(openRecording(file)).rejects.toThrow(/2 channels.*--channel, from 0 to 1/);
  });

  test('faults are named', async () => {
    await expect(openRecording(npy("'<c8'", '4,', Float32Array.from(TURNS)))).rejects.toThrow(/cut off/);
    await expect(openRecording(npy("'|O'", '3,', 'pickle'))).rejects.toThrow(/type "'\|O'"/);
    await expect(openRecording(npy("'|i1'", '2, 2, 2', new Int8Array(8)))).rejects.toThrow(/shape \(2, 2, 2\)/);
    await expect(openRecording(save('stub.npy', '\x93NUMPY\x01'))).rejects.toThrow(/cut off/);
  });
});

describe('writing', () => {
  // Longer than a chunk, and exact in every datatype below.
  const values = Float64Array.from({ length: 140_002 }, (_, at) => (((at * 37) % 251) - 125) / 128);
  const source = recordingOf(values, 48_000);

  test.each([
    ['out.sigmf-meta'],
    ['out.sigmf-data', 'ci16_be'],
    ['out.sigmf', 'ci8'],
    [`${'long name é '.repeat(12)}.sigmf`],
    ['out.wav'],
    ['out.wav', 'cu8'],
    ['out.npy'],
    ['out.npy', 'ci32_be'],
    ['out.cs16'],
  ])('%s as %s reads back the same', async (name, format) => {
    await writeRecording(path(name), source, { format });
    const { fullScale } = await openRecording(path(name));
    const read = await valuesOf(path(name));
    expect(read.length).toBe(values.length);
    expect(read.findIndex((value, at) => value / fullScale !== values[at])).toBe(-1);
  });

  test('another library reads our npy', async () => {
    await writeRecording(path('small.npy'), recordingOf([0.5, -1, 0.25, 2]));
    const { data, shape, dtype } = parse(Uint8Array.from(readFileSync(path('small.npy'))).buffer);
    expect([dtype, shape, [...data]]).toEqual(['c8', [2], [0.5, -1, 0.25, 2]]);
  });

  test.each([
    ['sc16q11', [2047, -2048]],
    ['ci16', [32_767, -32_768]],
    ['cu8', [127.5, -127.5]],
  ])('full scale in %s does not wrap', async (format, expected) => {
    await writeRecording(path(`full.${format}`), recordingOf([1, -1]));
    expect(await valuesOf(path(`full.${format}`))).toEqual(expected);
  });

  test('a little clipping is counted, and much is refused with the old file left whole', async () => {
    const peaky = recordingOf([1.5, ...Array(199).fill(0)]);
    expect((await writeRecording(path('peak.cs8'), peaky)).clipped).toBe(1);
    await expect(writeRecording(path('peak.cs8'), recordingOf([5, 5]))).rejects.toThrow(/beyond full scale/);
    expect((await valuesOf(path('peak.cs8'))).slice(0, 3)).toEqual([127, 0, 0]);
    expect(readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
  });

  test('no input is replaced, by any of its names', async () => {
    await writeRecording(path('in.sigmf-meta'), source);
    const input = await openRecording(path('in.sigmf-meta'));
    symlinkSync(path('in.sigmf-data'), path('link.cf32'));
    symlinkSync(path('in.sigmf-data'), path('twin.sigmf-data'));
    for (const name of ['in.sigmf-meta', 'in.sigmf-data', 'link.cf32', 'twin.sigmf-meta']) {
      await expect(writeRecording(path(name), input)).rejects.toThrow(/would replace the input/);
    }
  });

  test('what a format cannot hold, and an interruption, leave no file', async () => {
    await expect(writeRecording(path('no.wav'), recordingOf([0, 0]))).rejects.toThrow(/sample rate/);
    await expect(writeRecording(path('no.wav'), source, { format: 'ci8' })).rejects.toThrow(/cannot hold/);
    await expect(writeRecording(path('no.cu8'), source, { format: 'cf32' })).rejects.toThrow(/promises cu8/);
    for (const name of ['no.CSV', 'no.cf32.gz']) {
      await expect(writeRecording(path(name), source)).rejects.toThrow(/not written in that format/);
    }
    await expect(writeRecording(path('no.bin'), source, { format: 'ri16' })).rejects.toThrow(/no room for Q/);
    await expect(writeRecording(path('no.bin'), recordingOf([0, NaN]))).rejects.toThrow(/sample 0: Q is NaN/);
    await expect(writeRecording(path('no.bin'), source, { signal: AbortSignal.abort() })).rejects.toThrow();
    expect(['no.wav', 'no.cu8', 'no.bin'].map(path).filter(existsSync)).toEqual([]);
  });
});
