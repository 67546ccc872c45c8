import seedrandom from 'seedrandom';

export interface Random {
  /** Uniform on [0, 1). */
  uniform(): number;
  /** Uniform on 0, 1, ..., count - 1. */
  integer(count: number): number;
  /** Normal, with mean 0 and variance 1. */
  normal(): number;
  /** 0, 1, ..., count - 1 in random order. */
  permutation(count: number): Int32Array;
}

/**
 * The stream that a seed and a path name, such as `randomStream(7, 'tree', 12)`. Each piece of work takes
 * its own stream, so results do not depend on which thread runs it, or when.
 */
export function randomStream(seed: number, ...path: readonly (string | number)[]): Random {
  const uniform = seedrandom.alea(JSON.stringify([seed, ...path]));
  const integer = (count: number): number => Math.floor(uniform() * count);
  return {
    uniform,
    integer,
    // The Box-Muller transform.
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
    permutation(count) {
      const order = new Int32Array(count);
      for (let next = 0; next < count; next++) {
        const place = integer(next + 1);
        order[next] = order[place];
        order[place] = next;
      }
      return order;
    },
  };
}
