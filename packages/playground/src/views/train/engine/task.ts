/** Every source of rows in one form: split in two, encoded and named. */
import { createMatrix, fitScaler, InputError, type Matrix, rowRange, selectRows, type Table } from '@radiograd/core';
import { sampleRows } from '@radiograd/experiment/sampling';
import { holdOut } from '@radiograd/experiment/splits';
import {
  encodeRows,
  featureNames,
  fitEncoding,
  type Model,
  nameColumns,
  selectColumns,
  type TableModel,
  tableModelOf,
  targetRows,
} from '@radiograd/regressors';
import { sampleToy, TOYS } from '../../../data/toys.ts';
import type { TrainState } from '../settings.ts';

export type TaskChoice = Pick<TrainState, 'data' | 'rows' | 'noise' | 'target' | 'seed'>;

export interface Rows {
  readonly x: Matrix;
  readonly y: Matrix;
}

export interface Task {
  readonly training: Rows;
  readonly validation: Rows;
  readonly features: readonly string[];
  readonly targets: readonly string[];
  /** Whether the inputs are one or two numbers, so that a prediction can be drawn over them. */
  readonly isDrawable: boolean;
  /** What was left out or filled in, as sentences. */
  readonly notes: readonly string[];
  withColumns(model: Model): TableModel;
}

const VALIDATION_SHARE = 0.2;

/** Past these an epoch would take seconds. The command line has no such limits. */
const MOST_ROWS = 20_000;
const MOST_FEATURES = 10_000;
const MOST_CELLS = 10_000_000;
const LEAST_ROWS = 10;

function matrixTask({ x, y }: Rows, features: readonly string[], targets: readonly string[], seed: number): Task {
  const { train, test } = holdOut(x.rows, VALIDATION_SHARE, seed);
  const [training, validation] = [train, test].map((rows) => ({ x: selectRows(x, rows), y: selectRows(y, rows) }));
  return {
    training,
    validation,
    features,
    targets,
    isDrawable: features.length <= 2,
    notes: [],
    withColumns: (model) => nameColumns(model, features, targets, fitScaler(training.x).centre),
  };
}

function tableTask(table: Table, target: number, seed: number): Task {
  const selection = selectColumns(table, { targets: [table.columns[target - 1].name] });
  const file = table.origin?.file;
  const usable = selection.rows.length;
  if (usable < LEAST_ROWS) {
    throw new InputError(`${file} has too few rows to train on and check: ${usable}. It needs ${LEAST_ROWS}.`);
  }
  const width = featureNames(fitEncoding(selection)).length;
  if (width > MOST_FEATURES) {
    throw new InputError(
      `${file} makes ${width} inputs, and the playground takes ${MOST_FEATURES}. Use fewer columns, or the command line.`,
    );
  }
  const kept = sampleRows(selection.rows, Math.min(MOST_ROWS, Math.floor(MOST_CELLS / width)), seed, 'kept');
  const split = holdOut(kept.length, VALIDATION_SHARE, seed);
  const [trainingRows, validationRows] = [split.train, split.test].map((places) => places.map((place) => kept[place]));
  const encoding = fitEncoding(selection, trainingRows);
  const [training, validation] = [trainingRows, validationRows].map((rows) => ({
    x: encodeRows(encoding, table, rows),
    y: targetRows({ ...selection, rows }),
  }));
  const sampled = kept.length < usable ? [`Uses ${kept.length} of the ${usable} rows, drawn at random.`] : [];
  return {
    training,
    validation,
    features: featureNames(encoding),
    targets: selection.targets,
    isDrawable: encoding.length <= 2 && encoding.every(({ type }) => type !== 'text'),
    notes: [...selection.notes, ...sampled],
    withColumns: (model) => tableModelOf(model, encoding, selection),
  };
}

/** The papers' datasets are cut to what a browser simulates in about a second. */
async function dacGainTask(seed: number, threads: number): Promise<Task> {
  const { generateDacGainDataset } = await import('@radiograd/datasets/dac-gain/generate');
  const dataset = await generateDacGainDataset({ rows: 2000, samples: 4096, seed }, { threads });
  return matrixTask({ x: dataset.features, y: dataset.labels }, dataset.featureNames, dataset.labelNames, seed);
}

async function rfImpairmentTask(seed: number): Promise<Task> {
  const { rfImpairmentDataset } = await import('@radiograd/datasets/rf-impairments');
  const dataset = await rfImpairmentDataset({ rows: 1000, snrDb: [20], seed });
  const [x, y] = [dataset.features, dataset.targets].map((columns) => createMatrix(dataset.rows, columns));
  dataset.read(rowRange(0, dataset.rows), x.values, y.values);
  return matrixTask({ x, y }, dataset.featureNames, dataset.labelNames, seed);
}

export async function loadTask(choice: TaskChoice, table: Table, threads: number): Promise<Task> {
  const { data, rows, noise, target, seed } = choice;
  if (data === 'table') return tableTask(table, target, seed);
  if (data === 'dac-gain') return dacGainTask(seed, threads);
  if (data === 'rf-impairments') return rfImpairmentTask(seed);
  return matrixTask(sampleToy(data, rows, noise, seed), TOYS[data].inputs === 1 ? ['x'] : ['x1', 'x2'], ['y'], seed);
}
