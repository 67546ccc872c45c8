import { yieldToEvents } from '#platform';
import { InputError } from './input-error.ts';

/** Complex baseband samples, read in parts so that a long recording need not be held whole. */
export interface Recording {
  /** For messages. */
  readonly name: string;
  readonly samples: number;
  readonly sampleRateHz?: number;
  /** The size of a value at full scale: 1 for floats, 32768 for 16-bit integers. */
  readonly fullScale: number;
  /** Whether the values are a converter's counts, and so carry rounding noise. */
  readonly isRounded: boolean;
  /** Fills `into` with I, Q, I, Q... from sample `start` on. All of them are within the recording. */
  read(start: number, into: Float64Array): Promise<void>;
}

/** A recording of values in memory, in the order I, Q, I, Q... */
export function recordingOf(values: ArrayLike<number>, sampleRateHz?: number): Recording {
  if (values.length % 2 !== 0) {
    throw new InputError(`A recording needs an I and a Q for each sample, but there are ${values.length} values.`);
  }
  return {
    name: 'The recording',
    samples: values.length / 2,
    sampleRateHz,
    fullScale: 1,
    isRounded: false,
    async read(start: number, into: Float64Array): Promise<void> {
      for (let at = 0; at < into.length; at++) into[at] = values[2 * start + at];
    },
  };
}

/** Few enough that a chunk stays in the processor's cache. */
export const CHUNK_SAMPLES: number = 1 << 16;

/** The samples from `start` up to `end`, in order. Each chunk overwrites the last in `buffer`. */
export async function* chunksOf(
  recording: Recording,
  start: number = 0,
  end: number = recording.samples,
  buffer: Float64Array = new Float64Array(2 * Math.min(CHUNK_SAMPLES, end - start)),
): AsyncGenerator<{ start: number; values: Float64Array }> {
  for (let at = start; at < end; at += buffer.length / 2) {
    const values = buffer.subarray(0, 2 * (end - at));
    await recording.read(at, values);
    yield { start: at, values };
    // A read may never have had to wait, and Ctrl-C is seen only between events.
    await yieldToEvents();
  }
}

/** Refuses a NaN, an infinity, or a value whose square would overflow a sum. `start` is the first one's sample. */
export function checkFinite({ name }: Recording, start: number, values: Float64Array): void {
  for (let at = 0; at < values.length; at++) {
    if (Math.abs(values[at]) < 1e60) continue;
    throw new InputError(
      `${name}, sample ${start + (at >> 1)}: ${'IQ'[at % 2]} is ${values[at]}. ` +
        'Check that the datatype is right, or cut out the damaged part.',
    );
  }
}
