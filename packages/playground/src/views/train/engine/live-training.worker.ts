import { coreCount, createQueue, type Table } from '@radiograd/core';
import { wasmBackend } from '@radiograd/wasm';
import { expose } from 'comlink';
import { formatNumber } from '../../../format.ts';
import type { NetworkSettings } from '../settings.ts';
import type { Snapshot } from '../snapshot.ts';
import { type Run, startRun } from './run.ts';
import { type Scene, sceneOf } from './scene.ts';
import { loadTask, type Task, type TaskChoice } from './task.ts';

export interface Setup {
  readonly task: TaskChoice;
  readonly networks: readonly NetworkSettings[];
  readonly epochs: number;
}

/** The page hears back this often, or after every epoch if those take longer. */
const REPLY_AFTER_MS = 80;
const MOST_THREADS = 8;

const threads = crossOriginIsolated ? Math.min(coreCount(), MOST_THREADS) : 1;
const backend = wasmBackend({ threads });
const inTurn = createQueue();

let table: Table = { rows: 0, columns: [] };
let loaded: { key: string; task: Task; scene: Scene } | undefined;
let session: { task: Task; scene: Scene; runs: Run[]; epoch: number; epochs: number };

function keepTable(dropped: Table): void {
  table = dropped;
  loaded = undefined;
}

async function snapshot(): Promise<Snapshot> {
  const { task, scene, runs, epoch, epochs } = session;
  const { features, targets, notes, training, validation } = task;
  // The inputs of a wide task are megabytes, and are not drawn.
  const shown = ({ x, y }: Scene['training']): Snapshot['training'] => ({ y, x: task.isDrawable ? x : undefined });
  const views = await Promise.all(runs.map((run) => run.view()));
  return {
    features: task.isDrawable ? features : [`${formatNumber(features.length)} inputs`],
    targets,
    notes,
    rowCounts: { training: training.x.rows, validation: validation.x.rows },
    ranges: scene.ranges,
    training: shown(scene.training),
    validation: shown(scene.validation),
    runs: views,
    epoch,
    isFinished: epoch === epochs || views.every(({ hasDiverged }) => hasDiverged),
    threads,
  };
}

async function start({ task: choice, networks, epochs }: Setup): Promise<Snapshot> {
  const key = JSON.stringify(choice);
  if (loaded?.key !== key) {
    const task = await loadTask(choice, table, threads);
    loaded = { key, task, scene: sceneOf(task) };
  }
  for (const run of session?.runs ?? []) run.release();
  session = { ...loaded, runs: [], epoch: 0, epochs };
  for (const network of networks) {
    session.runs.push(await startRun(session, { ...network, epochs }, choice.seed, backend));
  }
  return snapshot();
}

/** Trains every network for up to so many more epochs, in step with each other. */
async function advance(mostEpochs: number): Promise<Snapshot> {
  const deadline = performance.now() + REPLY_AFTER_MS;
  const goal = Math.min(session.epochs, session.epoch + mostEpochs);
  while (session.epoch < goal && performance.now() < deadline) {
    for (const run of session.runs) await run.trainEpoch();
    session.epoch++;
  }
  return snapshot();
}

const api = {
  keepTable: (dropped: Table): Promise<void> => inTurn(() => keepTable(dropped)),
  start: (setup: Setup): Promise<Snapshot> => inTurn(() => start(setup)),
  advance: (mostEpochs: number): Promise<Snapshot> => inTurn(() => advance(mostEpochs)),
  modelFile: (run: number): Promise<Uint8Array> => inTurn(() => session.runs[run].modelFile()),
};

export type LiveTraining = typeof api;

expose(api);
