import {
  concat,
  defineOp,
  generate,
  grad,
  log1p,
  relu,
  sigmoid,
  softplus,
  tanh,
  tensor,
  uniform,
} from '@radiograd/tensor';
import { primitives, scalarRules } from '@radiograd/tensor/internals';
import { expect, test } from 'vitest';
import { inspectFunction } from '../src/index.ts';

const a = generate([2, 2], (place) => 0.3 + place / 3);
const b = generate([2, 2], (place) => 1.4 - place / 4);

const UNARY = ['abs', 'sqrt', 'exp', 'log', 'sin', 'cos', 'floor'];
const BINARY = ['add', 'sub', 'mul', 'div', 'maximum', 'less', 'equal', 'matmul'];
const FUNCTIONS = [relu, sigmoid, tanh, softplus, log1p];

function everyOp({ a, b, picks }) {
  const parts = [
    ...UNARY.map((name) => a[name]()),
    ...BINARY.map((name) => a[name](b)),
    ...FUNCTIONS.map((fn) => fn(a.sub(1))),
    ...[a.less(b).where(a, b), a.transpose(), a.gather(picks), a.scatterAdd(picks, 2), uniform([2, 2], 1).mul(a)],
    ...[a.max(0).broadcastTo([2, 2]), a.slice(0, 1)],
  ];
  return concat(parts).square().sum();
}

const picks = tensor([1, 1]);
const inspection = await inspectFunction(
  ({ picks, ...given }) => grad((x) => everyOp({ ...x, picks }))(given),
  { a, b, picks },
  { corner: Infinity },
);

test('every primitive has a formula, a meaning and a gradient rule', () => {
  const kinds = Object.keys(primitives).filter((kind) => kind !== 'map' && kind !== 'reduce');
  const scalars = Object.keys(scalarRules).filter((name) => name !== 'copy');
  for (const name of [...kinds, ...scalars, 'sum', 'max']) {
    const op = inspection.ops.find((each) => each.op === name && each.phase === 'forward');
    expect(op?.meaning, name).toMatch(/\.$/);
    expect(op.gradientRules.length > 0).toBe(name !== 'random');
  }
});

/** Reads a formula as a person would, with the usual order of operations, and works it out on the eager engine. */
function workOut(formula, known) {
  const own = new Map(known);
  for (const line of formula.split('\n')) {
    const [name, , ...tokens] = line
      .replace(/axe?[is]s? | to| rows/g, ' ')
      .match(/\[.*?\]|-?\d[\d.e-]*|[∂\w#.]+|[+=]=|[^\s,]/g);
    const LEVELS = [
      { '<': 'less', '==': 'equal' },
      { '+': 'add', '-': 'sub' },
      { '*': 'mul', '/': 'div', '@': 'matmul' },
    ];
    const CALLS = {
      broadcast: (x, shape) => x.broadcastTo(shape),
      sum: (x, axes) => x.sum(axes, { keepAxes: true }),
      max: (x, axes) => x.max(axes, { keepAxes: true }),
      slice: (x, ...settings) => x.slice(...settings.map((setting) => setting.item())),
      concat: (...parts) => concat(parts.slice(0, -1), parts.at(-1).item()),
      scatterAdd: (x, indices, count) => x.scatterAdd(indices, count.item()),
      uniform: (seed, counter, shape) => uniform(shape, seed, counter),
    };
    function list() {
      const items = [];
      while (tokens[0] !== ')') items.push(expression(0));
      tokens.shift();
      return items;
    }
    function atom() {
      const token = tokens.shift();
      if (token === '(') return list()[0];
      if (/^[-\d[]/.test(token)) return token[0] === '[' ? JSON.parse(token) : tensor(Number(token));
      if (own.has(token)) return own.get(token);
      tokens.shift();
      const [first, ...rest] = list();
      return CALLS[token]?.(first, ...rest) ?? first[token](...rest);
    }
    function expression(level) {
      let left = level === LEVELS.length ? atom() : expression(level + 1);
      if (tokens[0] === 'ᵀ' && tokens.shift()) left = left.transpose();
      while (LEVELS[level]?.[tokens[0]]) left = left[LEVELS[level][tokens.shift()]](expression(level + 1));
      return left;
    }
    own.set(name, expression(0));
    expect(tokens).toEqual([]);
  }
  return [...own.values()].at(-1);
}

test('each formula, worked out from the numbers shown for its inputs, gives the numbers shown for it', () => {
  const tensorOf = ({ corner, shape }) => tensor(corner.flat(), shape);
  const values = new Map([...inspection.inputs, ...inspection.ops].map((value) => [value.name, tensorOf(value)]));
  for (const { formula, inputs, corner } of inspection.ops) {
    const found = workOut(
      formula,
      inputs.map((name) => [name, values.get(name)]),
    );
    expect([...found.values], formula).toEqual(corner.flat().map((number) => expect.closeTo(number, 4)));
  }
});

test("a user's own op shows its own rule, and each way of being folded away is told apart", async () => {
  const cube = defineOp({
    name: 'cube',
    forward: (x) => x.mul(x).mul(x),
    gradient: (up, x) => up.mul(x.square().mul(3)),
  });
  const { ops } = await inspectFunction((x) => {
    x.exp();
    return [cube(x), x.transpose().add(tensor(2).sqrt()), x.mul(1).sin(), x.sin().cos()];
  }, a);
  expect(ops[1]).toMatchObject({ op: 'cube', formula: 'v2 = x * x * x', gradientRules: ['∂x += ∂v2 * (x * x * 3)'] });
  expect(ops.flatMap(({ op, folded }) => (folded ? [[op, ...Object.values(folded)].join(' ')] : []))).toEqual([
    'exp unused',
    'transpose view',
    'sqrt constant',
    'mul same x',
    'sin same v7',
  ]);
});

test('a gradient of a gradient, a closed-over tensor and an input named like an op all keep their meaning', async () => {
  const { inputs, ops } = await inspectFunction(
    ({ v1 }) => grad((x) => grad((inner) => inner.sin().mul(b).sum())(x).sum())(v1),
    { v1: a },
  );
  expect(inputs.map(({ name }) => name)).toEqual(['v1', 'constant1']);
  expect(ops[0].formula).toBe('v1′ = sin(v1)');
  const { corner } = ops.find(({ results }) => results.includes('result'));
  expect(corner.flat()).toEqual(Array.from(a.sin().mul(b).neg().values, (number) => expect.closeTo(number, 6)));
});

test('an op that changes only the gradient is told apart from its input', async () => {
  const reverse = defineOp({ name: 'reverse', forward: (x) => x, gradient: (upstream) => upstream.neg() });
  const { ops } = await inspectFunction(
    grad((x) => reverse(x).sin()),
    tensor(0),
  );
  expect(ops.map(({ formula }) => formula)).toEqual(['v1 = x', 'v2 = sin(v1)', '∂v1 = 1 * cos(v1)', '∂x = ∂v1 * -1']);
  expect(ops[0].gradientRules).toEqual(['∂x += ∂v1 * -1']);
});
