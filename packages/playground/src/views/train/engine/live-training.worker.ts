import { coreCount, createQueue, type Table } from '@radiograd/core';
import type { SettingsInput } from '@radiograd/regressors';
import { wasmBackend } from '@radiograd/wasm';
import { expose } from 'comlink';
import { formatNumber } from '../../../format.ts';
import type { Snapshot } from '../snapshot.ts';
import { type Run, startRun } from './run.ts';
import { type Scene, sceneOf } from './scene.ts';
import { loadTask, type Task, type TaskChoice } from './task.ts';

export interface Setup {
  readonly task: TaskChoice;
  readonly networks: readonly SettingsInput<'mlp'>[];
}

/** The page hears back about this often, so a pause takes effect as soon. */
const REPLY_AFTER_MS = 80;
const MOST_THREADS = 8;

const threads = crossOriginIsolated ? Math.min(coreCount(), MOST_THREADS) : 1;
const backend = wasmBackend({ threads });
const inTurn = createQueue();

let table: Table = { rows: 0, columns: [] };
let loaded: { key: string; task: Task; scene: Scene } | undefined;
let session: { task: Task; scene: Scene; runs: Run[] };
let snapshotMs = 0;

function keepTable(dropped: Table): void {
  table = dropped;
  loaded = undefined;
}

/** The unfinished runs, from the one that is furthest behind. */
const liveRuns = (): Run[] =>
  session.runs.filter((run) => !run.hasEnded()).sort((a, b) => a.epochsDone() - b.epochsDone());

async function snapshot(): Promise<Snapshot> {
  const { task, scene, runs } = session;
  const { features, targets, notes, training, validation } = task;
  // The inputs of a wide task are megabytes, and are not drawn.
  const shown = ({ x, y }: Scene['training']): Snapshot['training'] => ({ y, x: task.isDrawable ? x : undefined });
  const began = performance.now();
  const views = await Promise.all(runs.map((run) => run.view()));
  snapshotMs = performance.now() - began;
  const [behind] = liveRuns();
  return {
    features: task.isDrawable ? features : [`${formatNumber(features.length)} inputs`],
    targets,
    notes,
    rowCounts: { training: training.x.rows, validation: validation.x.rows },
    ranges: scene.ranges,
    training: shown(scene.training),
    validation: shown(scene.validation),
    runs: views,
    epoch: Math.floor(behind?.epochsDone() ?? Math.max(...runs.map((run) => run.epochsDone()))),
    isFinished: !behind,
    threads,
  };
}

async function start({ task: choice, networks }: Setup): Promise<Snapshot> {
  const key = JSON.stringify(choice);
  if (loaded?.key !== key) {
    const task = await loadTask(choice, table, threads);
    loaded = { key, task, scene: sceneOf(task) };
  }
  for (const run of session?.runs ?? []) run.release();
  session = { ...loaded, runs: [] };
  for (const network of networks) session.runs.push(await startRun(session, network, choice.seed, backend));
  return snapshot();
}

/** Trains the networks side by side until they have done this epoch, or it is time to reply. */
async function trainUntil(epoch: number): Promise<Snapshot> {
  // A large network is slow to look into, and should spend no longer on that than on training.
  const deadline = performance.now() + Math.max(REPLY_AFTER_MS, snapshotMs);
  do {
    const [behind] = liveRuns();
    if (!behind || behind.epochsDone() >= epoch) break;
    await behind.train(Infinity);
  } while (performance.now() < deadline);
  return snapshot();
}

async function takeStep(): Promise<Snapshot> {
  for (const run of liveRuns()) await run.train(1);
  return snapshot();
}

const api = {
  keepTable: (dropped: Table): Promise<void> => inTurn(() => keepTable(dropped)),
  start: (setup: Setup): Promise<Snapshot> => inTurn(() => start(setup)),
  trainUntil: (epoch: number): Promise<Snapshot> => inTurn(() => trainUntil(epoch)),
  takeStep: (): Promise<Snapshot> => inTurn(takeStep),
  modelFile: (run: number): Promise<Uint8Array> => inTurn(() => session.runs[run].modelFile()),
};

export type LiveTraining = typeof api;

expose(api);
