import { concat, storeFunction, tensor, uniform } from '@radiograd/tensor';
import { expect, test } from 'vitest';
import { primitives } from '../../tensor/src/primitives/index.ts';
import { checkNetwork, storedGraph } from '../src/mlp/stored-network.ts';

test('the checks on a stored network accept every primitive, as it is stored', () => {
  const indices = tensor([2, 0]);
  function everyPrimitive(x) {
    const picked = x.transpose().gather(indices).scatterAdd(indices, 3).transpose();
    const folded = x.reshape([3 * x.shape[0]]).reshape(x.shape);
    const noise = uniform([3], 1).broadcastTo(x.shape);
    const mixed = concat([picked, folded.add(noise)], -1).slice(-1, 1, 3);
    return mixed.matmul(tensor([[1], [2]])).sub(x.max(-1, { keepAxes: true }));
  }
  const stored = storeFunction(everyPrimitive, [3], {});
  const kinds = new Set(stored.graph.steps.flatMap(({ op }) => op?.kind ?? []));
  expect(kinds).toEqual(new Set(Object.keys(primitives)));
  expect(storedGraph.parse(stored.graph)).toEqual(stored.graph);
  expect(() => checkNetwork(stored, 3, 1)).not.toThrow();
});
