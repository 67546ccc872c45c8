import { applyScaler, fitScaler, invertScaler, matrixFromRows } from '@radiograd/core';
import { createPredictor, dense, forward, initialize, layer, sequential } from '@radiograd/nn';
import { jsBackend } from '@radiograd/tensor';
import { expect, test } from 'vitest';
import { loadModel, nameColumns, networkModel, predictModel, saveModel } from '../src/index.ts';

const backend = jsBackend();
const wave = layer('wave', (x, scope) => x.mul(scope.parameter('rate', [4], 2)).sin());
const network = sequential(dense(4), wave, dense(1));
const x = matrixFromRows([10, 30, 20].map((a) => [a, a * a]));
const scalers = { x: fitScaler(x), y: fitScaler(matrixFromRows([[5], [9]])) };
const trained = { network, weights: initialize(network, 2, 0), features: 2, scalers };

test('a network of custom layers predicts the same from its file', async () => {
  const { model } = loadModel(saveModel(nameColumns(networkModel(trained), ['a', 'b'], ['y'], scalers.x.centre)));
  const { predict } = createPredictor((rows) => forward(network, trained.weights, rows).output, backend);
  const expected = invertScaler(scalers.y, await predict(applyScaler(scalers.x, x)));
  const { values } = await predictModel(model, x, { backend, threads: 1 });
  expect([...values]).toEqual([...expected.values].map((value) => expect.closeTo(value, 5)));
});

test('a network whose file could not be loaded is refused before it is saved', () => {
  const wide = (rows) => rows.slice(1, 0, 1).broadcastTo([rows.shape[0], 50_000]).sin().sum(1, { keepAxes: true });
  expect(() => networkModel({ network: wide, weights: initialize(wide, 2, 0), features: 2 })).toThrow(
    /far more numbers/,
  );
});

test("predictModel says what to do with a table's model", async () => {
  const named = nameColumns(networkModel(trained), ['a', 'b'], ['y'], [0, 0]);
  await expect(predictModel(named, x, { backend, threads: 1 })).rejects.toThrow(/use predictTable/);
});

test.each([
  [/its scalers from 2 to 2/, () => networkModel({ ...trained, scalers: { y: scalers.x } })],
  [/2 features and 1 target, but/, () => nameColumns(networkModel(trained), ['a'], ['y'], [0])],
  [/same name/, () => nameColumns(networkModel(trained), ['a', 'y'], ['y'], [0, 0])],
  [/needs a mean/, () => nameColumns(networkModel(trained), ['a', 'b'], ['y'])],
  [/through nameColumns/, () => saveModel(networkModel(trained))],
  [/through nameColumns/, () => saveModel(trained)],
  [/bytes, not its name/, () => loadModel('model.safetensors')],
])('a mistake is named: %s', (message, mistake) => {
  expect(mistake).toThrow(message);
});
