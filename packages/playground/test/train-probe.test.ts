import { identityScaler, matrixFromRows } from '@radiograd/core';
import { matrixSource } from '@radiograd/nn';
import { parseSettings, planMlp } from '@radiograd/regressors';
import { jsBackend, tensor } from '@radiograd/tensor';
import { expect, test } from 'vitest';
import { createProbe } from '../src/views/train/engine/probe.ts';
import { stagesOf } from '../src/views/train/engine/stages.ts';

async function lookInto(given, rows, parameters) {
  const settings = parseSettings('mlp', given);
  const plan = planMlp(settings, matrixSource(rows.x, rows.y));
  const scene = { training: rows, validation: rows, sweep: matrixFromRows([[5]]), ranges: [] };
  const [x, y] = [rows.x, rows.y].map(({ columns }) => identityScaler(columns));
  const probe = await createProbe(plan, stagesOf(settings), scene, { x, y, output: y }, jsBackend());
  return probe.look({ parameters, statistics: {} });
}

test('activations, dead units and gradients are those worked out by hand', async () => {
  const rows = { x: matrixFromRows([[-1], [2]]), y: matrixFromRows([[0], [1]]) };
  // The network is 3 relu(x) + 7 relu(x - 4), so its errors are 0 and 5, and its second unit fires on neither row.
  const parameters = {
    'dense1/weights': tensor([[1, 1]]),
    'dense1/bias': tensor([0, -4]),
    'dense2/weights': tensor([[3], [7]]),
    'dense2/bias': tensor([0]),
  };
  const { predictions, layers } = await lookInto({ hidden: [2] }, rows, parameters);
  expect([...predictions.training.values, ...predictions.sweep.values]).toEqual([0, 6, 22]);
  expect(layers[0].drawn.map(({ response }) => response[0])).toEqual([5, 1]);
  expect([...layers[0].units.firingShares, layers[0].units.largest]).toEqual([0.5, 0, 2]);
  expect(layers.map(({ lines }) => lines.gradients.flat().map((value) => value + 0))).toEqual([
    [30, 0],
    [10, 0],
  ]);
  expect(layers[1].gradients.rms).toBeCloseTo(Math.sqrt(50));
});

test('the trunk feeds every head, and a head only its own outputs', async () => {
  const rows = { x: matrixFromRows([[1]]), y: matrixFromRows([[0, 0]]) };
  const weights = { dense1: 2, 'head1/dense1': 3, 'head2/dense1': -1, 'head1/dense2': 7, 'head2/dense2': 4 };
  const parameters = Object.fromEntries(
    Object.entries(weights).flatMap(([layer, weight]) => [
      [`${layer}/weights`, tensor([[weight]])],
      [`${layer}/bias`, tensor([0])],
    ]),
  );
  const { layers } = await lookInto({ hidden: [1], heads: [1, 1], headHidden: [1] }, rows, parameters);
  expect(layers.map(({ drawn }) => drawn.map(({ response }) => response[0]))).toEqual([[10], [30, 0], [210, 0]]);
  expect([...layers[1].units.firingShares]).toEqual([1, 0]);
  expect(layers.map(({ lines }) => lines.weights)).toEqual([
    [[2]],
    [[3, -1]],
    [
      [7, undefined],
      [undefined, 4],
    ],
  ]);
});
