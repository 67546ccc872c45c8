/** What is listening to ops as they run: the tapes of `grad`, and the trace of `jit`. */
import type { Call } from './primitives/primitive.ts';
import type { Origin } from './program.ts';
import type { Tensor } from './tensor.ts';

/** One op as it was run. It keeps its inputs alive, since their values are what its gradient is made of. */
export interface TapeEntry {
  readonly name: string;
  readonly layer: string;
  readonly inputs: readonly Tensor[];
  readonly output: Tensor;
  /** The op's rule: the share of the upstream gradient that goes to input number `which`. */
  gradient(call: Call, which: number): Tensor | undefined;
}

export interface Tape {
  /** The tensors being differentiated, and everything computed from them. They are known by identity, not by value. */
  readonly watched: Set<Tensor>;
  readonly entries: TapeEntry[];
}

interface Recording extends Origin {
  /** One for each `grad` in progress. */
  readonly tapes: readonly Tape[];
  /** While true, ops build a program and compute nothing. */
  readonly tracing: boolean;
  /** Set only while a step is inspected. It sees every op, and gives the entry that tapes then keep. */
  readonly observe?: (entry: Omit<TapeEntry, 'layer'>) => Omit<TapeEntry, 'layer'>;
}

let current: Recording = { tapes: [], tracing: false, layer: '', op: '', isGradient: false };

export const recording = (): Recording => current;

/** Runs `body` with some of the state changed. One variable can hold that state because ops are synchronous. */
export function withRecording<T>(changes: Partial<Recording>, body: () => T): T {
  const outer = current;
  current = { ...outer, ...changes };
  try {
    return body();
  } finally {
    current = outer;
  }
}

/** Names the ops that `body` runs, and their gradients, in a traced program. */
export function labelled<T>(name: string, body: () => T): T {
  return withRecording({ layer: current.layer ? `${current.layer}/${name}` : name }, body);
}

/** For a node made now. Inside `defineOp` or a gradient rule, the op that the user wrote names it, and not `op`. */
export function currentOrigin(op: string): Origin {
  return { layer: current.layer, op: current.op || op, isGradient: current.isGradient };
}

/** Notes an op on each tape that watches one of its inputs. */
export function record(op: Omit<TapeEntry, 'layer'>): void {
  const entry = current.observe?.(op) ?? op;
  for (const { watched, entries } of current.tapes) {
    if (entry.inputs.some((input) => watched.has(input))) {
      watched.add(entry.output);
      entries.push({ ...entry, layer: current.layer });
    }
  }
}
