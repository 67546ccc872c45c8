/** Assertions that need no test runner, so that they work in a browser page too. */
import { InputError, randomStream } from '@radiograd/core';
import * as T from '@radiograd/tensor';

export const oracle = T.jsBackend({ dtype: 'float64' });

export function noise(shape, seed = 0) {
  const random = randomStream(seed, ...shape);
  return T.generate(shape, () => random.normal());
}

export async function once(fn, backend, ...inputs) {
  const compiled = T.jit(fn, backend);
  return compiled(...inputs).finally(compiled.release);
}

/** Throws unless each leaf is within `limit` of its twin, relative to the twin's largest element or to 1. */
export function checkClose(found, expected, limit, what = 'the result') {
  const leaves = T.leavesOf(found);
  for (const [index, wanted] of T.leavesOf(expected).entries()) {
    const error = T.sameShape(leaves[index].shape, wanted.shape)
      ? leaves[index].sub(wanted).abs().max().item() / Math.max(1, wanted.abs().max().item())
      : Infinity;
    if (!(error <= limit)) throw new Error(`Part ${index} of ${what} is out by ${error}, and the limit is ${limit}.`);
  }
}

export async function checkAgainstOracle(backend, fn, inputs, limit, what) {
  checkClose(await once(fn, backend, ...inputs), await once(fn, oracle, ...inputs), limit, what);
}

export async function checkRefused(promise) {
  const outcome = await promise.catch((error) => error);
  if (!(outcome instanceof InputError)) throw new Error(`Expected an InputError, but got ${outcome}.`);
}
