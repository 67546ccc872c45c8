/** The RF impairment dataset. A frame takes 32 kB and little time to make, so rows are made when asked for. */
import { createMatrix, type Matrix, rowRange } from '@radiograd/core';
import { IMPAIRMENT_NAMES, WINDOW_SAMPLES } from '@radiograd/radio/frame';
import { type RfImpairmentSettings, rfImpairmentSettings } from './settings.ts';
import { createSimulator } from './simulate.ts';

export { drawFrame, type FramePlan } from './draw.ts';
export * from './settings.ts';

/** The window's real parts, `i0` to `i4087`, then its imaginary parts, `q0` to `q4087`. */
export const FRAME_FEATURE_NAMES: readonly string[] = ['i', 'q'].flatMap((rail) =>
  Array.from({ length: WINDOW_SAMPLES }, (_, sample) => `${rail}${sample}`),
);

export interface FrameChunk {
  readonly firstRow: number;
  readonly features: Matrix;
  readonly labels: Matrix;
}

/** With `rows`, `features`, `targets` and `read`, it is a source that `train` takes as it is. */
export interface RfImpairmentDataset {
  readonly settings: RfImpairmentSettings;
  readonly featureNames: readonly string[];
  readonly labelNames: readonly string[];
  readonly rows: number;
  readonly features: number;
  readonly targets: number;
  /** Fills `x` and `y` from their starts with these rows. A row past the last is one more fresh frame. */
  read(rows: ArrayLike<number>, x: Float32Array | Float64Array, y: Float32Array | Float64Array): void;
  /** All the rows in order, a few at a time. */
  chunks(): Generator<FrameChunk>;
}

const ROWS_PER_CHUNK = 256;

export async function rfImpairmentDataset(given: Partial<RfImpairmentSettings> = {}): Promise<RfImpairmentDataset> {
  const settings = rfImpairmentSettings(given);
  const simulate = createSimulator(settings);
  const { rows } = settings;
  const [features, targets] = [FRAME_FEATURE_NAMES.length, IMPAIRMENT_NAMES.length];

  const read: RfImpairmentDataset['read'] = (wanted, x, y) => {
    for (let at = 0; at < wanted.length; at++) {
      const { impairments } = simulate(wanted[at], x, at * features);
      y.set(
        IMPAIRMENT_NAMES.map((name) => impairments[name]),
        at * targets,
      );
    }
  };

  function* chunks(): Generator<FrameChunk> {
    for (let firstRow = 0; firstRow < rows; firstRow += ROWS_PER_CHUNK) {
      const wanted = rowRange(firstRow, Math.min(rows, firstRow + ROWS_PER_CHUNK));
      const [x, y] = [features, targets].map((columns) => createMatrix(wanted.length, columns));
      read(wanted, x.values, y.values);
      yield { firstRow, features: x, labels: y };
    }
  }
  return {
    settings,
    featureNames: FRAME_FEATURE_NAMES,
    labelNames: IMPAIRMENT_NAMES,
    rows,
    features,
    targets,
    read,
    chunks,
  };
}
