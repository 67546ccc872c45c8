// Either dataset as a file that other programs can read: each row's features, and then its labels.
import { extname } from 'node:path';
import { checkNames, InputError, type Matrix, rowOf, trackProgress } from '@radiograd/core';
import { checkWritable, csvPieces, npyPieces, writeFileAtomically } from '@radiograd/files';
import { type DatasetOptions, dacGainDataset } from './dac-gain/cached.ts';
import { rfImpairmentDataset } from './rf-impairments/index.ts';

type GivenSettings = Readonly<Record<string, unknown>>;

interface Contents {
  readonly settings: { readonly rows: number };
  readonly featureNames: readonly string[];
  readonly labelNames: readonly string[];
  /** Its features were computed in float32, so further digits would be wasted. */
  readonly isFloat32: boolean;
  chunks(): Iterable<{ readonly features: Matrix; readonly labels: Matrix }>;
}

const datasets: Readonly<Record<string, (settings: GivenSettings, options: DatasetOptions) => Promise<Contents>>> = {
  async 'dac-gain'(settings: GivenSettings, options: DatasetOptions): Promise<Contents> {
    const dataset = await dacGainDataset(settings, options);
    return { ...dataset, isFloat32: false, chunks: () => [dataset] };
  },
  async 'rf-impairments'(settings: GivenSettings): Promise<Contents> {
    return { ...(await rfImpairmentDataset(settings)), isFloat32: true };
  },
};

export interface WrittenDataset {
  readonly file: string;
  readonly rows: number;
  /** How many columns come before the targets. */
  readonly features: number;
  /** The last columns, as `--target` takes them: by header in CSV, and by position from 1 in npy. */
  readonly targets: readonly string[];
  readonly settings: object;
}

/** float32 resolves about one part in this many of a value near 1. */
const FLOAT32_STEPS = 1e7;

/** Each row in turn, in one array that is used again. */
function* rowsOf(contents: Contents, rounds: boolean, { signal, onProgress }: DatasetOptions): Generator<Float64Array> {
  const report = trackProgress('writing the dataset', contents.settings.rows, onProgress);
  const row = new Float64Array(contents.featureNames.length + contents.labelNames.length);
  let done = 0;
  for (const { features, labels } of contents.chunks()) {
    for (let at = 0; at < features.rows; at++) {
      signal?.throwIfAborted();
      const values = rowOf(features, at);
      row.set(rounds ? values.map((value) => Math.round(value * FLOAT32_STEPS) / FLOAT32_STEPS) : values);
      row.set(rowOf(labels, at), features.columns);
      yield row;
      report(++done);
    }
  }
}

/** Writes `dac-gain` or `rf-impairments` as CSV or npy, as the file's extension says. */
export async function writeDataset(
  name: string,
  file: string,
  given: GivenSettings = {},
  options: DatasetOptions = {},
): Promise<WrittenDataset> {
  checkNames('dataset', [name], Object.keys(datasets));
  const extension = extname(file).toLowerCase();
  if (extension !== '.csv' && extension !== '.npy') {
    throw new InputError(`Cannot write a dataset as ${JSON.stringify(file)}. End the name with .csv or .npy.`);
  }
  await checkWritable(file);

  const contents = await datasets[name](given, options);
  const { settings, featureNames, labelNames, isFloat32 } = contents;
  const header = [...featureNames, ...labelNames];
  const isCsv = extension === '.csv';
  const rows = rowsOf(contents, isCsv && isFloat32, options);
  const Numbers = isFloat32 ? Float32Array : Float64Array;
  await writeFileAtomically(
    file,
    isCsv ? csvPieces(header, rows) : npyPieces([settings.rows, header.length], Numbers, rows),
  );
  const targets = isCsv ? labelNames : labelNames.map((_, at) => String(featureNames.length + at + 1));
  return { file, rows: settings.rows, features: featureNames.length, targets, settings };
}
