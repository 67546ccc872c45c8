import { randomStream } from '@radiograd/core';
import * as T from '@radiograd/tensor';

const RAGGED = [1, 2, 3, 5, 8, 16, 17, 33, 129];
const MOST_ELEMENTS = 40_000;

/** Keeps values of order 1, so that one tolerance suits every program. */
const tame = (x) => x.div(x.square().add(1).sqrt());

/** Each move makes a new tensor from `x`. `fresh(shape)` is a new input, and `like(x)` an earlier value that broadcasts. */
const MOVES = [
  ({ x, like, pick }) => x[pick(['add', 'sub', 'mul'])](like(x)),
  ({ x, like, pick }) => like(x)[pick(['add', 'sub', 'mul'])](x),
  ({ x, like }) => x.div(like(x).square().add(1)),
  ({ x, pick }) => pick([T.sigmoid, T.tanh, T.softplus, T.silu, (v) => v.sin(), (v) => v.cos(), (v) => v.neg()])(x),
  ({ x }) => x.square().add(0.5).log(),
  ({ x, fresh, like }) => fresh(x.shape).greater(0).where(x, like(x)),
  ({ x, fresh, pick }) =>
    pick([T.relu, (v) => v.abs(), (v) => v.max(), (v) => v.mul(3).floor()])(fresh(x.shape)).mul(x),
  ({ x, fresh, axis }) => x.shape.length && fresh(x.shape).min(axis(x), { keepAxes: true }).add(x),
  ({ x, random }) => x.mul(T.uniform(x.shape, random.integer(100), 3)),
  ({ x, random }) =>
    x.mean(
      x.shape.map((_, axis) => axis).filter(() => random.integer(2)),
      { keepAxes: random.integer(2) === 0 },
    ),
  ({ x, axis }) => x.shape.length && x.sub(x.mean(axis(x), { keepAxes: true })),
  ({ x, axis }) => x.shape.length && T.softmax(x, axis(x)),
  ({ x, fresh, pick }) => x.shape.length && tame(x.matmul(fresh([x.shape.at(-1), pick(RAGGED)]))),
  ({ x, fresh, pick }) => x.shape.length > 1 && tame(fresh([pick(RAGGED), x.shape.at(-2)]).matmul(x)),
  ({ x }) => x.shape.length > 1 && x.shape.at(-2) < 200 && tame(x.matmul(x.transpose())),
  ({ x }) => x.shape.length > 1 && x.shape.at(-1) < 200 && tame(x.transpose().matmul(x)),
  ({ x, random }) => x.transpose([...random.permutation(x.shape.length)]),
  ({ x, pick }) =>
    x.reshape(pick([[-1], [1, ...x.shape], [...x.shape, 1], x.shape.toReversed(), [-1, x.shape.at(-1) ?? 1]])),
  ({ x, pick }) => x.broadcastTo([pick([2, 3]), ...x.shape]),
  ({ x, axis, random }) => {
    if (!x.shape.length) return x;
    const along = axis(x);
    const start = random.integer(x.shape[along]);
    return x.slice(along, start, start + 1 + random.integer(x.shape[along] - start));
  },
  ({ x, axis, fresh, pick }) => {
    const along = axis(x);
    return x.shape.length && T.concat([x, fresh(x.shape.with(along, pick([1, 4, 17]))), x], along);
  },
  ({ x, axis, pick, indices }) => {
    const along = axis(x);
    return x.shape.length && x.gather(indices(pick(RAGGED), x.shape[along]), along);
  },
  ({ x, pick, indices }) => {
    const rows = pick(RAGGED);
    return x.shape.length && tame(x.scatterAdd(indices(x.shape[0], rows), rows));
  },
];

function play(seed, fresh) {
  const random = randomStream(seed, 'moves');
  const pick = (items) => items[random.integer(items.length)];
  const values = [fresh(Array.from({ length: 1 + random.integer(3) }, (_, axis) => pick(axis ? RAGGED : [1, 3, 18])))];
  const fits = (y, x) =>
    y.shape.length <= x.shape.length && y.shape.every((n, i) => n === 1 || n === x.shape.at(i - y.shape.length));
  const tools = {
    random,
    pick,
    fresh,
    axis: (x) => random.integer(x.shape.length),
    like: (x) => (random.integer(3) ? pick(values.filter((y) => fits(y, x))) : fresh(x.shape.map((n) => pick([1, n])))),
    indices: (count, rows) => T.generate([count], () => random.integer(rows)),
  };
  while (values.length < 12) {
    const next = pick(MOVES)({ ...tools, x: random.integer(4) ? values.at(-1) : pick(values) });
    if (next && next.size <= MOST_ELEMENTS && next.shape.length <= 4) values.push(next);
  }
  return [values.at(-1), pick(values), pick(values)];
}

/** A seeded random function with inputs for it. It returns a few of its values, and a gradient for every input. */
export function randomProgram(seed) {
  const random = randomStream(seed, 'inputs');
  const shapes = [];
  T.trace(() => play(seed, (shape) => shapes.push(shape) && T.zeros(shape)), []);
  const inputs = shapes.map((shape) => T.generate(shape, () => Math.round(random.normal() * 2 ** 16) / 2 ** 16));
  const forward = (given) => {
    let next = 0;
    return play(seed, () => given[next++]);
  };
  const score = (given) => forward(given).reduce((total, y) => total.add(y.sin().sum()), T.tensor(0));
  return { inputs, fn: (given) => [forward(given), T.grad(score)(given)] };
}
