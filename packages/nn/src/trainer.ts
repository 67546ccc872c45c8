/** Runs epochs of the compiled training step. Weights, optimiser and batch gather all stay in the back end. */
import { randomStream, roundUp, rowRange, yieldToEvents } from '@radiograd/core';
import { type Backend, EXACT_IN_FLOAT32, generate, jitLoop, placeholder, Tensor, tensor } from '@radiograd/tensor';
import { initialize, type Weights } from './network.ts';
import { rateAt, type Schedule } from './schedules.ts';
import { readBatch, type Source } from './source.ts';
import { type Recipe, startState, trainingStep } from './step.ts';

export interface TrainerOptions extends Recipe {
  readonly data: Source;
  /** Cut to the number of rows if there are fewer. */
  readonly batchSize: number;
  readonly learningRate: number | Schedule;
  readonly backend: Backend;
  /** It fixes the first weights, the order of the rows and the dropout masks. The default is 0. */
  readonly seed?: number;
  /** Weights to start from, in place of random ones. */
  readonly weights?: Weights;
  /** Data up to this size is copied into the back end once. Larger data streams through an eighth of it. */
  readonly dataBytes?: number;
}

export interface Trainer {
  readonly stepsPerEpoch: number;
  /** How many steps have been taken, over all epochs. */
  stepsDone(): number;
  /** Takes from one to `most` steps, stopping at the next pause or the epoch's end. Gives its mean loss so far. */
  runSteps(most: number): Promise<number>;
  /**
   * Trains on every row once, in a new order, and gives the mean loss. Many times a second it lets other
   * events through and calls `onPause` with the share of the epoch done and its mean loss so far.
   */
  runEpoch(onPause?: (share: number, loss: number) => void): Promise<number>;
  weights(): Promise<Weights>;
  release(): void;
}

const DATA_BYTES = 2 ** 28;
/** A window is the steps whose rows and learning rates are handed over at once. */
const WINDOW_ROWS = 2 ** 18;
const PAUSE_EVERY_MS = 50;

/** An epoch's rows in whole batches. The last is filled up from the first, so no batch is ever small. */
function epochOrder(rows: number, batchSize: number, seed: number, epoch: number): Int32Array {
  const order = new Int32Array(roundUp(rows, batchSize));
  order.set(randomStream(seed, 'order', epoch).permutation(rows));
  return order.copyWithin(rows, 0);
}

export async function createTrainer(options: TrainerOptions): Promise<Trainer> {
  const { data, learningRate, backend, seed = 0, dataBytes = DATA_BYTES } = options;
  const batchSize = Math.min(options.batchSize, data.rows);
  const stepsPerEpoch = Math.ceil(data.rows / batchSize);
  const mostRows = backend.mostRows?.(Math.max(data.features, data.targets)) ?? Infinity;
  const rowsThatFit = Math.min(EXACT_IN_FLOAT32, mostRows, dataBytes / (4 * (data.features + data.targets)));
  const streams = data.rows > rowsThatFit;
  const windowRows = streams ? Math.min(WINDOW_ROWS, rowsThatFit / 8) : WINDOW_ROWS;
  const windowSteps = Math.min(stepsPerEpoch, Math.ceil(windowRows / batchSize));

  const weights = options.weights ?? initialize(options.network, data.features, seed);
  const windowStart = { cursor: tensor(0), lossSum: tensor(0) };
  const heldRows = streams ? windowSteps * batchSize : data.rows;
  const loop = await jitLoop(
    ({ cursor, lossSum, ...state }, { x, y, order, rates, seeds }) => {
      const rows = order.gather(cursor);
      const batch = {
        x: x.gather(rows),
        y: y.gather(rows),
        learningRate: rates.gather(cursor),
        seed: seeds.gather(cursor),
      };
      const next = trainingStep(options, state, batch);
      return { ...next.state, cursor: cursor.add(1), lossSum: lossSum.add(next.loss) };
    },
    {
      state: { ...startState(options, weights), ...windowStart },
      data: {
        x: placeholder([heldRows, data.features]),
        y: placeholder([heldRows, data.targets]),
        order: placeholder([windowSteps, batchSize]),
        rates: placeholder([windowSteps]),
        seeds: placeholder([windowSteps]),
      },
    },
    backend,
  );
  if (!streams) await loop.write(await readBatch(data, rowRange(0, data.rows)));

  const firstSeed = randomStream(seed, 'dropout').integer(EXACT_IN_FLOAT32);
  let stepsDone = 0;
  let rowOrder: Int32Array;
  // Sums over this epoch's steps.
  let epochLoss = 0;
  let earlierWindowsLoss = 0;
  let stepsPerRun = 1;
  let lastPause = performance.now();

  async function loadWindow(first: number, end: number): Promise<void> {
    const epochs = Math.floor(stepsDone / stepsPerEpoch);
    if (first === 0) rowOrder = epochOrder(data.rows, batchSize, seed, epochs);
    earlierWindowsLoss = first === 0 ? 0 : epochLoss;
    const rows = rowOrder.subarray(first * batchSize, end * batchSize);
    if (streams) await loop.write(await readBatch(data, rows, heldRows));
    const order = new Float32Array(windowSteps * batchSize);
    order.set(streams ? rowRange(0, rows.length) : rows);
    await loop.write({
      ...windowStart,
      order: new Tensor({ shape: [windowSteps, batchSize], values: order }),
      rates: generate([windowSteps], (step) =>
        step * batchSize < rows.length ? rateAt(learningRate, { steps: stepsDone + step, epochs }) : 0,
      ),
      seeds: generate([windowSteps], (step) => (firstSeed + stepsDone + step) % EXACT_IN_FLOAT32),
    });
  }

  /** Runs up to `most` steps, as many as fit before the next pause, and says how many. */
  async function runSome(most: number): Promise<number> {
    const steps = Math.min(most, stepsPerRun);
    const start = performance.now();
    await loop.run(steps);
    const end = performance.now();
    stepsPerRun = Math.ceil(Math.min(4 * stepsPerRun, (steps * PAUSE_EVERY_MS) / (end - start)));
    if (end - lastPause > PAUSE_EVERY_MS / 2) {
      await yieldToEvents();
      lastPause = end;
    }
    return steps;
  }

  /** From 1 to `stepsPerEpoch`: how far the last step was into its epoch. */
  const stepsIntoEpoch = (): number => ((stepsDone - 1) % stepsPerEpoch) + 1;

  async function runSteps(most: number): Promise<number> {
    const next = stepsDone % stepsPerEpoch;
    const windowEnd = Math.min(stepsPerEpoch, roundUp(next + 1, windowSteps));
    if (next % windowSteps === 0) await loadWindow(next, windowEnd);
    stepsDone += await runSome(Math.min(most, windowEnd - next));
    epochLoss = earlierWindowsLoss + (await loop.read('lossSum')).item();
    return epochLoss / stepsIntoEpoch();
  }

  return {
    stepsPerEpoch,
    stepsDone: () => stepsDone,
    runSteps,
    async runEpoch(onPause) {
      let loss: number;
      do {
        loss = await runSteps(stepsPerEpoch);
        onPause?.(stepsIntoEpoch() / stepsPerEpoch, loss);
      } while (stepsIntoEpoch() < stepsPerEpoch);
      return loss;
    },
    weights: () => loop.read('weights'),
    release: loop.release,
  };
}
