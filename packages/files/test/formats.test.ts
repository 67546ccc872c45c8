// The fixtures were written by NumPy, PyArrow and Python's safetensors.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeSafetensors, encodeSafetensors } from '../src/index.ts';
import { formatCsv, parse, read } from './tables.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const refusal = (message) => ({ name: 'InputError', message: expect.stringMatching(message) });

describe('JSON', () => {
  const expected = { a: [1.5, null, null], b: ['NaN x', 'y', null] };
  test.each([
    '{"a":1.5,"b":"NaN x"}\n\n{"b":"y","a":NaN}\r\n{}',
    '// rows\n{"a":"1.5","b":"NaN x"},\n{"b":"y"},\n{"a":null}\n',
    '\ufeff[\n {"a":1.5,"b":"NaN x"},\n {"b":"y"}, {}]',
  ])('%j', async (text) => expect(await read(text)).toEqual(expected));

  test('lists are rows without a header', async () => {
    for (const text of ['[1,2]\n[3,4]\n', '[[1,2],[3,4]]'])
      expect(await read(text)).toEqual({ column1: [1, 3], column2: [2, 4] });
  });

  test('a nested value is a fault of its column, and any key is a name', async () => {
    const cells = await read('{"__proto__":1,"b":2}\n{"__proto__":2,"b":{}}');
    expect(Object.entries(cells)).toEqual([
      ['__proto__', [1, 2]],
      ['b', expect.stringMatching(/line 2.*list or an object/)],
    ]);
  });

  test.each([
    ['{"a":1}\n{"a":', /line 2: this is not valid JSON/],
    ['{"a":1}\n5', /line 2: a row must be/],
    ['[1,2]\n[3]', /line 2: the first row is a list of 2/],
    ['[]', /no rows/],
    [Array.from({ length: 5000 }, (_, row) => `{"k${row}":1}`).join('\n'), /hardly any keys in common/],
  ])('%#: is refused', (text, message) => expect(parse(text)).rejects.toMatchObject(refusal(message)));
});

describe('npy and Parquet', () => {
  test.each(['float64', 'int64', 'float16', 'fortran'])('%s.npy', async (name) => {
    expect(await read(fixture(`${name}.npy`))).toEqual({ column1: [1, 4], column2: [2, 5], column3: [3, 6] });
  });

  test.each([
    ['complex', /real numbers/],
    ['records', /real numbers/],
    ['cube', /3 dimensions/],
  ])('%s.npy is refused', (name, message) =>
    expect(parse(fixture(`${name}.npy`))).rejects.toMatchObject(refusal(message)),
  );

  test.each(['snappy', 'zstd', 'gzip'])('%s.parquet', async (name) => {
    expect(await read(fixture(`${name}.parquet`))).toEqual({
      area: [54.5, null, -75],
      rooms: [2, 4, 3],
      city: ['Paris', 'Zürich', null],
      sold: [1, 0, null],
      day: [19737, 1, null],
      price: [1.25, -3.5, null],
      tags: expect.stringMatching(/row 1.*list or an object/),
    });
  });

  test('a Parquet file with any one byte changed is read or refused', async () => {
    const bytes = fixture('snappy.parquet');
    for (const at of bytes.keys()) {
      const outcome = await parse(bytes.with(at, bytes[at] ^ 0x51)).catch((error) => error);
      expect(outcome.table ? 'read' : outcome.name, `byte ${at}`).toMatch(/read|InputError/);
    }
  });

  test.each(['float64.npy', 'snappy.parquet'])('%s cut off anywhere is refused', async (name) => {
    const bytes = fixture(name);
    for (let length = 6; length < bytes.length; length += 5) {
      await expect(parse(bytes.subarray(0, length))).rejects.toMatchObject({ name: 'InputError' });
    }
  });
});

describe('safetensors', () => {
  const contents = {
    tensors: {
      c: { shape: [3], values: Uint8Array.of(0, 7, 8, 9).subarray(1) },
      a: { shape: [2, 2], values: Float64Array.of(1.5, 2, 3, 4) },
      b: { shape: [1], values: Int32Array.of(-1) },
      d: { shape: [1], values: Float32Array.of(0.25) },
    },
    metadata: { note: 'é' },
  };
  const withHeader = (header, dataBytes) => {
    const json = Buffer.from(JSON.stringify(header));
    return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer), json, Buffer.alloc(dataBytes)]);
  };

  test("reads the reference library's file and its own", () => {
    expect(decodeSafetensors(fixture('reference.safetensors'), 'm')).toEqual(contents);
    expect(decodeSafetensors(encodeSafetensors(contents), 'm')).toEqual(contents);
  });

  test.each([
    [{ a: { dtype: 'F64', shape: [2 ** 40], data_offsets: [0, 2 ** 43] } }, /cut off/],
    [{ a: { dtype: 'F64', shape: [2], data_offsets: [0, 8] } }, /well-formed/],
    [{ a: { dtype: 'constructor', shape: [1], data_offsets: [0, 8] } }, /well-formed/],
    [{ a: null }, /well-formed/],
    [{ a: { dtype: 'U8', shape: [4], data_offsets: [4, 8] } }, /gaps/],
    [{}, /something follows/],
    [{ __metadata__: { a: 1 } }, /metadata/],
  ])('refuses %j', (header, message) => expect(() => decodeSafetensors(withHeader(header, 8), 'm')).toThrow(message));

  test('refuses a file cut off anywhere', () => {
    const bytes = encodeSafetensors(contents);
    for (const length of bytes.keys())
      expect(() => decodeSafetensors(bytes.subarray(0, length), 'm')).toThrow(/cut off|not a safetensors/);
  });
});

test('in CSV, text stays text', () => {
  const rows = [
    ['=1+1', -1.5],
    ['a,"b"\n', NaN],
    ['@x', null],
    ['-3', true],
    [' \t-x', 1e21],
  ];
  expect(formatCsv(['+a', '# b'], rows)).toBe(`'+a,"# b"\n'=1+1,-1.5\n"a,""b""\n",\n'@x,\n-3,true\n"' \t-x",1e+21\n`);
});
