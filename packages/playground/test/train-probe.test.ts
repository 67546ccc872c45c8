import { identityScaler, matrixFromRows } from '@radiograd/core';
import { matrixSource } from '@radiograd/nn';
import { parseSettings, planMlp } from '@radiograd/regressors';
import { jsBackend, tensor } from '@radiograd/tensor';
import { expect, test } from 'vitest';
import { createProbe } from '../src/views/train/engine/probe.ts';

test('activations, dead units and gradients are those worked out by hand', async () => {
  const rows = { x: matrixFromRows([[-1], [2]]), y: matrixFromRows([[0], [1]]) };
  const plan = planMlp(parseSettings('mlp', { hidden: [2] }), matrixSource(rows.x, rows.y));
  const scene = { training: rows, validation: rows, sweep: matrixFromRows([[5]]), ranges: [] };
  const same = identityScaler(1);
  const probe = createProbe(plan, 1, scene, { x: same, y: same, output: same }, jsBackend());
  // The network is 3 relu(x) + 7 relu(x - 4), so its errors are 0 and 5, and its second unit fires on neither row.
  const parameters = {
    'dense1/weights': tensor([[1, 1]]),
    'dense1/bias': tensor([0, -4]),
    'dense2/weights': tensor([[3], [7]]),
    'dense2/bias': tensor([0]),
  };
  const { predictions, layers } = await probe.look({ parameters, statistics: {} });
  expect([...predictions.training.values, ...predictions.sweep.values]).toEqual([0, 6, 22]);
  expect(layers[0].responses.map(([value]) => value)).toEqual([5, 1]);
  expect([...layers[0].units.firingShares, layers[0].units.largest]).toEqual([0.5, 0, 2]);
  expect(layers.map(({ incoming }) => incoming.gradients.flat().map((value) => value + 0))).toEqual([
    [30, 0],
    [10, 0],
  ]);
  expect(layers[1].incoming.gradientRms).toBeCloseTo(Math.sqrt(50));
});
