import { InputError } from '@radiograd/core';
import { parse } from 'npyjs';
import { CellCollector } from './cells/collector.ts';
import { checkSize } from './limits.ts';
import { buildTable, planColumns } from './plan.ts';
import type { ReadOptions, TableFile } from './reading.ts';
import type { ByteSource } from './source.ts';

/** Reads a NumPy array of real numbers: rows by columns, or one column. */
export async function readNpy(source: ByteSource, options: ReadOptions): Promise<TableFile> {
  const { name: file } = source;
  const { data, shape, fortranOrder } = parseArray((await source.read(0, source.size)).buffer, file);
  const [rows, width = 1] = shape;
  if (shape.length !== 1 && shape.length !== 2) {
    throw new InputError(`${file} holds an array of ${shape.length} dimensions. Reshape it to rows by columns.`);
  }
  if (!shape.every((length) => Number.isInteger(length) && length >= 0) || data.length !== rows * width) {
    throw new InputError(
      `${file} is cut off or damaged: it holds ${data.length} numbers, not ${rows} x ${width}. Save it again.`,
    );
  }
  checkSize(file, rows, width);
  const plans = planColumns(file, undefined, width, options);
  const collectors = plans.map(() => new CellCollector(rows));
  const [rowStride, columnStride] = fortranOrder ? [1, rows] : [width, 1];
  for (let row = 0; row < rows && width > 0; row++) {
    for (let column = 0; column < width; column++)
      collectors[column].addNumber(Number(data[row * rowStride + column * columnStride]));
  }
  const notes: string[] = [];
  return {
    table: buildTable(plans, collectors, { file, hasHeader: false }, notes),
    reading: { format: 'npy', skipped: [], notes },
  };
}

function parseArray(
  buffer: ArrayBuffer,
  file: string,
): { data: ArrayLike<number | bigint | boolean>; shape: number[]; fortranOrder: boolean } {
  // The library would read complex numbers and strings too, and the fields of a record array as something else.
  const header = new TextDecoder().decode(buffer.slice(0, 256));
  if (/'descr': ?(?! |'[<|][fiub][1248]')./.test(header)) {
    throw new InputError(
      `${file} does not hold plain real numbers. Save it with numpy.save(path, array.astype("<f8")), or as CSV.`,
    );
  }
  try {
    const array = parse(buffer);
    return { ...array, data: array.data as unknown as ArrayLike<number> };
  } catch {
    throw new InputError(`${file} is cut off or damaged. Save it again.`);
  }
}
