/** Every source of rows in one form: split in two, encoded and named. */
import { createMatrix, fitScaler, InputError, type Table } from '@radiograd/core';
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
import { type Rows, rowsAt } from '../../../data/rows.ts';
import { sampleToy, TOYS } from '../../../data/toys.ts';
import { withoutFlags } from '../../../data/without-flags.ts';
import type { TrainState } from '../settings.ts';

export type TaskChoice = Pick<TrainState, 'data' | 'rows' | 'noise' | 'target' | 'ignore' | 'seed'>;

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

interface NamedRows {
  readonly rows: number;
  readonly featureNames: readonly string[];
  readonly labelNames: readonly string[];
}

function numbersTask(names: NamedRows, read: (places: Int32Array) => Rows, seed: number): Task {
  const { featureNames: features, labelNames: targets } = names;
  const { train, test } = holdOut(names.rows, VALIDATION_SHARE, seed);
  const [training, validation] = [train, test].map(read);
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

function tableTask(table: Table, { target, ignore, seed }: TaskChoice): Task {
  const nameAt = (position: number): string => table.columns[position - 1].name;
  const selection = selectColumns(table, { targets: [nameAt(target)], ignore: ignore.map(nameAt) });
  const file = table.origin?.file;
  const usable = selection.rows.length;
  if (usable < LEAST_ROWS) {
    throw new InputError(`${file} has too few rows to train on and check: ${usable}. It needs ${LEAST_ROWS}.`);
  }
  const width = featureNames(fitEncoding(selection)).length;
  if (width > MOST_FEATURES) {
    throw new InputError(
      `${file} makes ${width} inputs, and the playground takes ${MOST_FEATURES}. Switch some off, or the command line.`,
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
    notes: [...selection.notes.map(withoutFlags), ...sampled],
    withColumns: (model) => tableModelOf(model, encoding, selection),
  };
}

/** The papers' datasets are cut to what a browser simulates in about a second. */
async function dacGainTask(seed: number, threads: number): Promise<Task> {
  const { generateDacGainDataset } = await import('@radiograd/datasets/dac-gain/generate');
  const dataset = await generateDacGainDataset({ rows: 2000, samples: 4096, seed }, { threads });
  const all = { x: dataset.features, y: dataset.labels };
  return numbersTask({ ...dataset, rows: all.x.rows }, (places) => rowsAt(all, places), seed);
}

async function rfImpairmentTask(seed: number): Promise<Task> {
  const { rfImpairmentDataset } = await import('@radiograd/datasets/rf-impairments');
  const dataset = await rfImpairmentDataset({ rows: 1000, snrDb: [20], seed });
  function simulate(places: Int32Array): Rows {
    const [x, y] = [dataset.features, dataset.targets].map((columns) => createMatrix(places.length, columns));
    dataset.read(places, x.values, y.values);
    return { x, y };
  }
  return numbersTask(dataset, simulate, seed);
}

export async function loadTask(choice: TaskChoice, table: Table, threads: number): Promise<Task> {
  const { data, rows, noise, seed } = choice;
  if (data === 'table') return tableTask(table, choice);
  if (data === 'dac-gain') return dacGainTask(seed, threads);
  if (data === 'rf-impairments') return rfImpairmentTask(seed);
  const all = sampleToy(data, rows, noise, seed);
  const names = { rows, featureNames: TOYS[data].inputs === 1 ? ['x'] : ['x1', 'x2'], labelNames: ['y'] };
  return numbersTask(names, (places) => rowsAt(all, places), seed);
}
