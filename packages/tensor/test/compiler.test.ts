import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buffersWritten, compileToKernels, planMemory } from '../src/compiler/index.ts';
import * as T from '../src/index.ts';

function compile(fn, shapes, carried = 0) {
  const inputs = shapes.map((shape) => T.placeholder(shape));
  return compileToKernels({ ...T.trace((given) => fn(...given), inputs).program, carried });
}
const operations = ({ expressions }) =>
  expressions.flatMap((part) => part.name ?? (part.kind === 'product' ? 'product' : []));

test('a product, its elementwise tail and a sum of it are one kernel, which knows its layer', () => {
  const dense = (x, w, b) => T.labelled('dense1', () => T.relu(x.matmul(w).add(b)).sum(0, { keepAxes: true }));
  const [kernel] = compile(dense, [[8, 4], [4, 5], [5]]).kernels;
  expect(operations(kernel)).toEqual(['product', 'add', 'maximum']);
  expect(kernel.writes.map((write) => write.reduce)).toEqual(['sum']);
  expect(kernel.origins.map(({ layer, op }) => `${layer} ${op}`)).toEqual([
    'dense1 matmul',
    'dense1 add',
    'dense1 relu',
    'dense1 sum',
  ]);
});

test('unused work is dropped, repeated work merged and arithmetic on constants folded', () => {
  const fn = (x) => x.log() && x.exp().add(x.exp()).mul(T.tensor(3).sub(2));
  expect(compile(fn, [[4]]).kernels.map(operations)).toEqual([['exp', 'add', 'copy']]);
});

test('an update with several results is one kernel that writes its state in place, and no gradient', () => {
  const step = (w, velocity, x, y) => {
    const next = velocity.mul(0.9).add(x.transpose().matmul(y));
    return [w.sub(next), next];
  };
  const { kernels, inputs } = compile(
    step,
    [
      [4, 5],
      [4, 5],
      [8, 4],
      [8, 5],
    ],
    2,
  );
  expect(kernels).toHaveLength(1);
  expect(new Set(buffersWritten(kernels[0]))).toEqual(new Set(inputs.slice(0, 2)));
});

test('buffers that live at the same time never overlap, and others share space', () => {
  const small = fc.integer({ min: 1, max: 9 });
  const lifetime = fc
    .tuple(small, small, small)
    .map(([bytes, first, length]) => ({ bytes, first, last: first + length - 1 }));
  const property = fc.property(fc.array(lifetime, { maxLength: 20 }), (lifetimes) => {
    const { offsets } = planMemory(new Map(lifetimes.entries()));
    return lifetimes.every((a, i) =>
      lifetimes.slice(0, i).every((b, j) => {
        const apart = offsets.get(i) + a.bytes <= offsets.get(j) || offsets.get(j) + b.bytes <= offsets.get(i);
        return apart || a.last < b.first || b.last < a.first;
      }),
    );
  });
  fc.assert(property, { seed: 1 });
  const chain = Array.from({ length: 50 }, (_, first) => ({ bytes: 10, first, last: first + 1 }));
  expect(planMemory(new Map(chain.entries())).bytes).toBe(20);
});
