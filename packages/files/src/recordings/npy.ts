/** NumPy's array files. npyjs, which reads tables, needs the whole file in memory and drops the byte order. */
import { InputError, roundUp } from '@radiograd/core';
import type { ByteSource } from '../tables/source.ts';
import { countOf, quote } from '../tables/wording.ts';
import { type Datatype, datatypeOf, isNumberKind } from './datatypes.ts';
import { type Layout, valueBytes } from './layout.ts';

const LONGEST_HEADER = 1 << 16;
const SAVE_AS_COMPLEX = 'Save it with numpy.save(path, (i + 1j * q).astype("complex64")).';

function parseDescription(file: string, header: string): Datatype {
  const description = /'descr':\s*('[^']*'|\[.*\])/.exec(header)?.[1] ?? '';
  const [, order, letter, bytes] = /^'([<>|=])([cfiu])(\d+)'$/.exec(description) ?? [];
  const kind = letter === 'c' ? `f${4 * Number(bytes)}` : `${letter}${8 * Number(bytes)}`;
  if (isNumberKind(kind)) return datatypeOf(kind, letter === 'c', order === '>');
  throw new InputError(`${file} holds values of the type ${quote(description)}, not samples. ${SAVE_AS_COMPLEX}`);
}

/** Of an array's two axes, the longer is time and the other holds the channels, or I and Q. */
export async function npyLayout({ name: path, size, read }: ByteSource): Promise<Layout> {
  const start = Buffer.from((await read(0, Math.min(size, LONGEST_HEADER))).buffer);
  const lengthBytes = start[6] === 1 ? 2 : 4;
  const firstByte = size < 12 ? Infinity : 8 + lengthBytes + start.readUIntLE(8, lengthBytes);
  const header = start.toString('latin1', 0, firstByte);
  const shapeText = /'shape':\s*\(([\d\s,L]*)\)/.exec(header)?.[1];
  if (firstByte > size || shapeText === undefined) {
    throw new InputError(`${path} is cut off or damaged: its npy header is incomplete. Save it again.`);
  }
  const datatype = parseDescription(path, header);
  const shape = Array.from(shapeText.matchAll(/\d+/g), Number);
  const [rows = 1, columns = 1, ...more] = shape.filter((length) => length !== 1);
  if (more.length > 0) {
    throw new InputError(
      `${path} holds an array of shape (${shape.join(', ')}), not one recording. ${SAVE_AS_COMPLEX}`,
    );
  }
  const bytes = rows * columns * valueBytes(datatype);
  if (firstByte + bytes !== size) {
    throw new InputError(
      `${path} is cut off, or holds several arrays: its header promises ${countOf(bytes, 'byte')} of samples, ` +
        `and it holds ${countOf(size - firstByte, 'byte')}. Save it again.`,
    );
  }
  const isTimeFirst = rows >= columns;
  const [samples, channels] = isTimeFirst ? [rows, columns] : [columns, rows];
  const isPlanar = isTimeFirst === /'fortran_order':\s*True/.test(header);
  return { format: 'npy', path, datatype, samples, channels, isPlanar, segments: [{ firstSample: 0, firstByte }] };
}

/** NumPy has no complex integers, so those are written as rows of I and Q. */
export function npyHeader(samples: number, { kind, bytes, isInteger, isBigEndian }: Datatype): Buffer {
  const [type, shape] = isInteger ? [kind[0] + bytes, `${samples}, 2`] : [`c${2 * bytes}`, `${samples},`];
  const fields = `{'descr': '${isBigEndian ? '>' : '<'}${type}', 'fortran_order': False, 'shape': (${shape}), }`;
  const length = roundUp(fields.length + 11, 64) - 10;
  return Buffer.from(`\x93NUMPY\x01\0${String.fromCharCode(length)}\0${fields.padEnd(length - 1)}\n`, 'latin1');
}
