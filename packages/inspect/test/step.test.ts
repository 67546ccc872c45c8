import { matrixFromRows } from '@radiograd/core';
import * as nn from '@radiograd/nn';
import { fitModel, predictModel } from '@radiograd/regressors';
import { generate, jit, mapTree, tanh, tensor } from '@radiograd/tensor';
import { wasmBackend } from '@radiograd/wasm';
import { expect, test } from 'vitest';
import { drawDot, drawSvg, graphOf, layOut } from '../src/graph/index.ts';
import { inspectMlp, inspectModel, inspectStep } from '../src/index.ts';

const network = nn.sequential(nn.dense(5), tanh, nn.dropout(0.3), nn.batchNorm(), nn.heads(nn.dense(1), nn.dense(2)));
const recipe = { network, loss: nn.huber(), optimizer: nn.adam() };
const weights = nn.initialize(network, 3, 1);
const [x, y] = [1, 2].map((pace) => generate([6, 3], (place) => 2 * Math.sin(pace * place * place + 1)));
const inspection = await inspectStep({ ...recipe, weights, x, y, learningRate: 0.01, seed: 7, corner: Infinity });
const { ops, kernels } = inspection;

const named = (name, from = inspection) => [...from.inputs, ...from.ops].find((value) => value.name === name);
const result = (name, from = inspection) => from.ops.find(({ results }) => results.includes(name));
const dotted = (path) => path.replaceAll('/', '.');
const expectNumbers = ({ corner }, numbers, digits) =>
  expect(corner.flat()).toEqual(Array.from(numbers, (number) => expect.closeTo(number, digits)));

const exact = (tree) => mapTree(tree, (leaf) => tensor(leaf.values, leaf.shape, 'float64'));
const seed = tensor(named('seed').least);
const training = { step: tensor(1), seed };
const lossOf = (layers, parameters) =>
  recipe.loss(nn.forward(layers, exact({ ...weights, parameters }), exact(x), training).output, exact(y)).item();
const slope = (lossAt) => (lossAt(1e-6) - lossAt(-1e-6)) / 2e-6;
const nudged = (value, place, by) => value.add(generate(value.shape, (at) => (at === place ? by : 0), 'float64'));

test('the gradient shown for every weight agrees with finite differences', () => {
  for (const [path, weight] of Object.entries(weights.parameters)) {
    const slopes = Array.from(weight.values, (_, place) =>
      slope((by) => lossOf(network, { ...weights.parameters, [path]: nudged(weight, place, by) })),
    );
    expectNumbers(named(`∂${dotted(path)}`), slopes, 5);
  }
});

test('so does that of a value which several ops read', () => {
  const withNudge = (place, by) =>
    nn.sequential(
      ...[nn.dense(5), tanh, nn.dropout(0.3), (value) => nudged(value, place, by)],
      ...[nn.batchNorm(), nn.heads(nn.dense(1), nn.dense(2))],
    );
  const { name } = ops.findLast((op) => op.phase === 'forward' && op.layer === 'dropout1');
  const slopes = Array.from({ length: 30 }, (_, at) => slope((by) => lossOf(withNudge(at, by), weights.parameters)));
  expect(ops.filter(({ carries }) => carries?.to === name)).toHaveLength(2);
  expectNumbers(named(`∂${name}`), slopes, 5);
});

test('the loss and the new weights are those of the eager step and of the compiled one', async () => {
  const batch = { x, y, learningRate: tensor(0.01), seed };
  const step = (state, rows) => nn.trainingStep(recipe, state, rows);
  const start = nn.startState(recipe, weights);
  for (const [next, digits] of [
    [step(start, batch), 12],
    [await jit(step, wasmBackend({ threads: 1 }))(start, batch), 5],
  ]) {
    expectNumbers(result('loss'), next.loss.values, digits);
    for (const [path, { values }] of Object.entries({
      ...next.state.weights.parameters,
      ...next.state.weights.statistics,
    })) {
      expectNumbers(result(`new ${dotted(path)}`), values, digits);
    }
  }
});

test('ops come in phases, each after what it reads, as plain data', () => {
  expect(ops.map(({ phase }) => phase[0]).join('')).toMatch(/^f+b+u+$/);
  const known = new Set(inspection.inputs.map(({ name }) => name));
  for (const op of ops) {
    expect(op.inputs.filter((name) => !known.has(name))).toEqual([]);
    expect(known.has(op.name)).toBe(false);
    known.add(op.name);
    expect([op.least, op.most]).toEqual([Math.min(...op.corner.flat()), Math.max(...op.corner.flat())]);
  }
  expect(structuredClone(inspection)).toEqual(inspection);
});

test('an op that is said to be the same as another has its numbers', () => {
  const repeats = ops.filter(({ folded }) => folded?.why === 'same' && !folded.as.startsWith('part of'));
  expect(repeats.length).toBeGreaterThan(20);
  for (const { corner, folded } of repeats) expect(corner.flat()).toEqual(named(folded.as).corner.flat());
});

test("a weight's gradient and its update share a kernel, whose code is that of the product and of Adam", () => {
  const [number] = named('∂dense1.weights').kernels;
  const { wasm, wgsl, writes } = kernels[number - 1];
  expect(result('new dense1.weights').kernels).toEqual([number]);
  expect(writes.toSorted()).toEqual(['dense1.weights', 'dense1.weights.mean', 'dense1.weights.meanSquare']);
  expect(wasm).toMatch(
    new RegExp(`^\\(func \\$kernel${number} .*call (\\$routine\\d+).*f32x4.sqrt.*\\(func \\1 `, 's'),
  );
  expect(wgsl).toContain('sqrt(');
  for (const kernel of kernels) {
    const takesRoot = kernel.ops.some((op) => ops[op - 1].formula.includes('sqrt('));
    expect(kernel.wasm.includes('f32x4.sqrt')).toBe(takesRoot);
    expect(kernel.wgsl).toMatch(takesRoot ? /^fn task.*sqrt\(/s : /^fn task/);
    expect(kernel.seconds > 0 && kernel.seconds < Infinity).toBe(true);
  }
});

test('a trained model is inspected with its own weights and scalers', async () => {
  const rows = Array.from({ length: 8 }, (_, row) => [100 + row, (row * 5) % 7]);
  const data = { x: matrixFromRows(rows), y: matrixFromRows(rows.map(([a, b]) => [3 * a - b])) };
  const context = { backend: wasmBackend({ threads: 1 }), threads: 1, seed: 0 };
  const model = await fitModel('mlp', { hidden: [4], epochs: 5 }, data.x, data.y, context);
  const { values } = await predictModel(model, data.x, context);
  const [scale] = model.fitted.arrays['targets/scale'];
  const loss = values.reduce((sum, value, row) => sum + ((value - data.y.values[row]) / scale) ** 2, 0) / 8;
  expectNumbers(result('loss', await inspectModel(model, { data, rows: 8 })), [loss], 5);

  const other = { ...model, settings: { ...model.settings, hidden: [4, 4] } };
  await expect(inspectModel(other)).rejects.toThrow('not the one that its settings describe');
  await expect(inspectModel(model, { data: { x: data.y, y: data.y } })).rejects.toThrow('trained on 2 and 1 columns');
});

test('only a corner of a large value is kept, and a batch too large is refused', async () => {
  const { corner, shape } = named('v1', await inspectMlp({ hidden: [20], optimizer: 'sgd' }, { rows: 10 }));
  expect([shape, corner.length, corner[0].length]).toEqual([[10, 20], 8, 8]);
  await expect(inspectMlp({}, { rows: 1e9 })).rejects.toThrow('from 1 to 131072 rows');
});

test('the graph holds every backward op, with ops in order, each inside its layer and below its inputs', () => {
  const nodes = graphOf(inspection);
  expect(nodes.flatMap(({ gradients }) => gradients)).toHaveLength(ops.filter((op) => op.phase === 'backward').length);
  expect(nodes.filter(({ updates }) => updates.length > 0)).toHaveLength(Object.keys(weights.parameters).length);
  const { boxes, layers, edges } = layOut(nodes, () => ({ width: 90, height: 30 }));
  const boxOf = (name) => boxes[nodes.findIndex(({ value }) => value.name === name)];
  for (const { from, to } of edges) expect(boxOf(from).y + 30).toBeLessThan(boxOf(to).y);
  const tops = boxes.filter((_, index) => nodes[index].op).map(({ y }) => y);
  expect([...new Set(tops)].sort((a, b) => a - b)).toEqual(tops);
  for (const [index, { x, y }] of boxes.entries()) {
    const around = layers.filter((box) => x > box.x && y > box.y && x < box.x + box.width && y < box.y + box.height);
    if (nodes[index].layer) expect(around.map(({ name }) => name)).toEqual([nodes[index].layer]);
  }
});

test("a layer's name stays text in a drawn graph", async () => {
  const odd = await inspectStep({ network: nn.layer('<b>"\\', nn.dense(3)), x, y, optimizer: nn.sgd() });
  expect(drawSvg(odd)).toContain('&#60;b&#62;&#34;');
  expect(drawSvg(odd)).not.toContain('<b>');
  expect(drawDot(odd)).toContain('label="<b>\\"\\\\1/dense1"');
});
