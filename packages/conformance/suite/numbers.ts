/** The last digits of the functions, the ends of float32's range, and the bits of the random numbers. */
import { randomStream } from '@radiograd/core';
import * as T from '@radiograd/tensor';
import { checkAgainstOracle, checkClose, once } from './compare.ts';

const SPECIAL = [0, -0, 1, -1, Infinity, -Infinity, Number.NaN, 3e38, -3e38, 88.7, 88.8, -200];
const DENORMAL = [1e-40, 1e-38, -87.5, -103];

/** For each function: its argument for a uniform number, and what its error is measured against. */
const FUNCTIONS = {
  exp: [(u) => 170 * u - 85, (exact) => exact],
  log: [
    (u) => (u < 0.5 ? 10 ** (150 * u - 37) : 2 * u - 0.5),
    (exact, isIeee) => (isIeee ? exact : 1 + Math.abs(exact)),
  ],
  sin: [(u) => 2e4 * (u - 0.5) ** 3, () => 1],
  cos: [(u) => 2e4 * (u - 0.5) ** 3, () => 1],
};

function onSpecialValues(x) {
  const [a, b] = [x.reshape([-1, 1]), x];
  const unary = [x.exp(), x.log(), x.sqrt(), x.abs(), x.floor(), T.relu(x), x.abs().less(200).where(x, Infinity).sin()];
  return [...unary, a.maximum(b), a.less(b), a.equal(b), a.where(b, 0), a.where(0, b), a.where(b, 2), a.add(b).max(0)];
}

export function numberChecks(backend, { functionError, isIeee }) {
  async function checkDigits(fn, values) {
    const digits = async (each) =>
      (await once(fn, each, T.tensor(values))).map((part) =>
        Array.from(part.values, (value) => value.toPrecision(4)).join(),
      );
    const [found, expected] = [await digits(backend), await digits(T.jsBackend())];
    const wrong = expected.findIndex((text, index) => text !== found[index]);
    if (wrong >= 0) throw new Error(`Part ${wrong} is ${found[wrong]}, and should be ${expected[wrong]}.`);
  }

  return {
    async 'exp, log, sin and cos are right to their last few digits'() {
      const random = randomStream(1);
      for (const [name, [argumentAt, scaleOf]] of Object.entries(FUNCTIONS)) {
        const x = T.generate([20_000], () => argumentAt(random.uniform()));
        const errors = (await once((v) => v[name](), backend, x)).values.map((found, place) => {
          const exact = Math[name](x.values[place]);
          return (found - exact) / scaleOf(exact, isIeee);
        });
        checkClose(T.tensor(errors), T.zeros(x.shape), functionError, name);
      }
    },

    'infinities, NaN and the ends of the range behave as in JavaScript': () =>
      checkDigits(onSpecialValues, isIeee ? [...SPECIAL, ...DENORMAL] : SPECIAL),

    'activations stay finite far from 0': () =>
      checkDigits((x) => [T.tanh(x), T.sigmoid(x), T.softplus(x), T.softmax(x)], [-1000, -200, 0, 100, 1000]),

    async 'random numbers have the same bits'() {
      const fn = (seed) => [[], [5], [3, 129], [2, 3, 17]].map((shape) => T.uniform(shape, seed, 7));
      for (const seed of [0, 2 ** 24 - 1, -5, 1e20]) await checkAgainstOracle(backend, fn, [T.tensor(seed)], 0);
    },
  };
}
