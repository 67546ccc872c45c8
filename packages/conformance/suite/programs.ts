/** Every op and gradient, alone and in random company, at awkward sizes. */
import * as T from '@radiograd/tensor';
import { checkAgainstOracle, checkClose, checkRefused, noise, once } from './compare.ts';
import { randomProgram } from './random-programs.ts';

const LIMIT = 2e-4;

const SIZES = [1, 3, 129, 1030];
const EVERY_SIZE = SIZES.flatMap((a) => SIZES.flatMap((b) => SIZES.map((c) => [a, b, c])));
const SOME_SIZES = [
  [1, 3, 1],
  [129, 1030, 3],
  [1030, 3, 129],
  [16, 8200, 17],
];

function everyElementwiseOp([a, b]) {
  const positive = a.square().add(0.5);
  const smooth = [T.sigmoid, T.tanh, T.softplus, T.silu].map((activation) => activation(a));
  const arithmetic = [a.add(b), a.sub(b), a.mul(b), b.div(positive), positive.sqrt(), positive.log(), a.exp()];
  const stepped = [a.maximum(b), T.relu(a), a.abs(), a.floor(), a.less(b).where(a, b), a.equal(a.maximum(b))];
  return [...smooth, ...arithmetic, ...stepped, a.sin(), a.cos(), T.log1p(positive)];
}

function everyOtherOp([a, b]) {
  const picks = T.tensor([2, 0, 2]);
  const reduced = [a.sum(0), a.max(1), a.min(2), a.mean([0, 1]), a.sum()];
  const moved = [a.transpose([2, 0, 1]), a.slice(2, 1, 6), a.reshape([7, -1]), T.concat([a, a.slice(1, 2)], 1)];
  return [...reduced, ...moved, a.gather(picks), a.scatterAdd(picks, 4), a.matmul(b), a.transpose([0, 2, 1]).matmul(a)];
}

function withGradient(fn) {
  const score = (inputs) =>
    fn(inputs).reduce(
      (total, y, index) =>
        total.add(
          y
            .mul(1 + index / 8)
            .square()
            .sum(),
        ),
      T.tensor(0),
    );
  return (inputs) => [fn(inputs), T.grad(score)(inputs)];
}

function layerLoss([x, w, b]) {
  const h = T.tanh(x.matmul(w).div(Math.sqrt(w.shape[0])).add(b));
  return h.sub(h.mean(0)).square().sum().add(h.sum(1).sin().sum());
}

export function programChecks(backend, { firstSeed, programs, everySize }) {
  const check = (fn, shapes, limit = LIMIT) =>
    checkAgainstOracle(backend, fn, [shapes.map(noise)], limit, `inputs of ${shapes.join(' and ')}`);
  const [links, chains] = everySize ? [300, 600] : [40, 40];
  const longChain = ([x]) => [Array.from({ length: links }).reduce((y) => y.add(y.sin().mul(0.01)), x)];
  const manyChains = ([x]) => [
    Array.from({ length: chains }, (_, k) => x.add(k / chains).sin()).reduce((a, b) => a.add(b)),
  ];

  return {
    'every elementwise op and its gradient match float64': () => check(withGradient(everyElementwiseOp), [[5, 7], [7]]),

    'every other op and its gradient match float64': () =>
      check(withGradient(everyOtherOp), [
        [3, 5, 7],
        [7, 2],
      ]),

    async 'random programs and their gradients match float64'() {
      for (let seed = firstSeed; seed < firstSeed + programs; seed++) {
        const { fn, inputs } = randomProgram(seed);
        await checkAgainstOracle(backend, fn, [inputs], LIMIT, `seed ${seed}`);
      }
    },

    async 'a layer and its gradients are right at ragged sizes'() {
      for (const [rows, depth, columns] of everySize ? EVERY_SIZE : SOME_SIZES) {
        if (rows * depth * columns > 4e6) continue;
        await check(T.valueAndGrad(layerLoss), [[rows, depth], [depth, columns], [columns]]);
      }
    },

    'a product large enough to tile is right, transposed or not': () =>
      check(
        ([a, b, w]) => [T.relu(a.matmul(w)), b.transpose().matmul(w).mean(0)],
        [
          [1030, 67],
          [67, 1030],
          [67, 1027],
        ],
      ),

    'several products and many sums share a kernel': () =>
      check(
        ([a, b, c, d]) => {
          // Any padding in these operands is now infinite or NaN.
          const y = a.square().log().matmul(b.square().log()).add(c.transpose().matmul(d));
          return [y, y.sin(), y.cos(), y.square(), y.abs()].flatMap((each) => [each.sum(0), each.max(0)]);
        },
        [
          [9, 7],
          [7, 5],
          [21, 9],
          [21, 5],
        ],
      ),

    async 'joins and reshapes are right whether their blocks are small or large'() {
      for (const [rows, a, b] of [
        [300, 45, 65],
        [5, 1030, 129],
        [3, 1028, 512],
        [64, 16, 48],
      ]) {
        const fn = ([x, y]) => [
          T.concat([x, y, x], 1).reshape([-1, rows]),
          T.concat([x, x.abs()], 0).reshape([rows, -1]),
        ];
        await check(
          fn,
          [
            [rows, a],
            [rows, b],
          ],
          0,
        );
      }
    },

    async 'a matrix is transposed rightly, whole or in part'() {
      const fn = ([x]) => [x.transpose(), x.slice(1, 0, 12).transpose(), x.slice(0, 1).transpose()];
      for (const rows of [3, 16, 37]) for (const columns of [20, 33, 1028]) await check(fn, [[rows, columns]], 0);
    },

    async 'many tensors are stacked in order, along either axis'() {
      const rowsOf = (x) => Array.from({ length: x.shape[0] }, (_, row) => x.slice(0, row, row + 1).reshape([-1]));
      await check(([x]) => [0, 1].map((axis) => T.stack(rowsOf(x), axis)), [[70, 3]], 0);
    },

    async 'long products and sums lose no terms'() {
      for (const length of [1001, 8176]) {
        checkClose(await once((a) => a.matmul(a), backend, T.ones([length])), T.tensor(length), 0);
      }
      checkClose(await once((x) => x.mean(), backend, T.full([2_000_000], 0.1)), T.tensor(0.1), 5e-5);
    },

    async 'elementwise work too long for one kernel compiles'() {
      for (const fn of [longChain, manyChains]) await check(withGradient(fn), [[3, 17]]);
    },

    async 'a bad index is refused, and the program still runs afterwards'() {
      for (const fn of [(x, at) => x.gather(at), (x, at) => x.slice(0, 0, 1).scatterAdd(at, 3)]) {
        const compiled = T.jit(fn, backend);
        for (const index of [-1, 3, 0.5, Number.NaN, 1e12]) {
          await checkRefused(compiled(T.ones([3, 2]), T.tensor([index])));
        }
        checkClose((await compiled(T.ones([3, 2]), T.tensor([2]))).sum(), T.tensor(2), 0);
        compiled.release();
      }
    },
  };
}
