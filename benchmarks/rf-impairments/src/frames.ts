import { type Matrix, rowRange, selectRows } from '@radiograd/core';
import type { RfImpairmentDataset, RfImpairmentSettings } from '@radiograd/datasets/rf-impairments';
import { FRAME_FEATURE_NAMES, rfImpairmentDataset } from '@radiograd/datasets/rf-impairments';
import { hashArrays } from '@radiograd/experiment';
import type { Source } from '@radiograd/nn';
import { IMPAIRMENT_NAMES } from '@radiograd/radio/frame';
import type { StudySize } from './presets.ts';

export type StudyChannel = 'fixed' | 'rayleigh';

/** Room for one channel's training frames, which all threads share. It takes no memory until it is written. */
interface FrameStore {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly isKept: Uint8Array;
}

/** What every job gets. */
export interface Shared {
  readonly size: StudySize;
  readonly seed: number;
  readonly backend: string;
  readonly stores: Readonly<Record<StudyChannel, FrameStore>>;
}

export function createFrameStore(rows: number): FrameStore {
  const floats = (columns: number): Float32Array =>
    new Float32Array(new SharedArrayBuffer(rows * columns * Float32Array.BYTES_PER_ELEMENT));
  const isKept = new Uint8Array(new SharedArrayBuffer(rows));
  return { x: floats(FRAME_FEATURE_NAMES.length), y: floats(IMPAIRMENT_NAMES.length), isKept };
}

/** Frames that are simulated each time they are read. */
export function framesOf(
  { size, seed }: Pick<Shared, 'size' | 'seed'>,
  channel: StudyChannel,
  split: RfImpairmentSettings['split'],
): Promise<RfImpairmentDataset> {
  return rfImpairmentDataset({
    rows: split === 'training' ? size.trainingFrames : size.testFrames,
    seed,
    channel,
    split,
  });
}

const HASHED_FRAMES = 16;

/** Frames are too many to keep, so this hashes their numbers and the first few of each split and channel. */
export async function hashFrames(shared: Pick<Shared, 'size' | 'seed'>): Promise<string> {
  const arrays: Float32Array[] = [];
  for (const channel of ['fixed', 'rayleigh'] as const) {
    for (const split of ['training', 'validation', 'test'] as const) {
      const { features, targets, read } = await framesOf(shared, channel, split);
      const [x, y] = [features, targets].map((columns) => new Float32Array(HASHED_FRAMES * columns));
      read(rowRange(0, HASHED_FRAMES), x, y);
      arrays.push(x, y);
    }
  }
  return hashArrays(arrays, `${shared.size.trainingFrames} ${shared.size.testFrames}`);
}

/** The training frames, each simulated by the first thread to want it. Two at once write the same numbers. */
export async function keptFrames(shared: Shared, channel: StudyChannel): Promise<Source> {
  const { rows, features, targets, read } = await framesOf(shared, channel, 'training');
  const store = shared.stores[channel];
  return {
    rows,
    features,
    targets,
    read(wanted: Int32Array, x: Float32Array, y: Float32Array): void {
      wanted.forEach((row, at) => {
        const keptX = store.x.subarray(row * features, (row + 1) * features);
        const keptY = store.y.subarray(row * targets, (row + 1) * targets);
        if (!Atomics.load(store.isKept, row)) {
          read([row], keptX, keptY);
          Atomics.store(store.isKept, row, 1);
        }
        x.set(keptX, at * features);
        y.set(keptY, at * targets);
      });
    },
  };
}

/** The same frames with only one of their labels. */
export function withOneLabel(source: Source, column: number): Source {
  return {
    ...source,
    targets: 1,
    async read(rows: Int32Array, x: Float32Array, y: Float32Array): Promise<void> {
      const all = new Float32Array(rows.length * source.targets);
      await source.read(rows, x, all);
      for (let at = 0; at < rows.length; at++) y[at] = all[at * source.targets + column];
    },
  };
}

/** The same frames with other labels. */
export function withLabels(source: Source, labels: Matrix): Source {
  return {
    ...source,
    async read(rows: Int32Array, x: Float32Array, y: Float32Array): Promise<void> {
      await source.read(rows, x, y);
      y.set(selectRows(labels, rows).values);
    },
  };
}
