/** Looks inside a network, with compiled programs of its own, so that looking never changes the training. */
import { applyScaler, invertScaler, type Matrix, type Scaler } from '@radiograd/core';
import { forward, layerOutputs, type Named, type Recipe, type Weights } from '@radiograd/nn';
import { type Backend, grad, jit, type Tensor, tensor } from '@radiograd/tensor';
import type { Inside } from '../snapshot.ts';
import type { Scene } from './scene.ts';
import { drawnColumns, matrixOf, summarizeUnits, summarizeWeights } from './summaries.ts';

export interface Probe {
  look(weights: Weights): Promise<Inside>;
  release(): void;
}

export function createProbe(
  { network, loss }: Recipe,
  hiddenLayers: number,
  scene: Scene,
  scalers: { x: Scaler; y: Scaler; output: Scaler },
  backend: Backend,
): Probe {
  const scaled = (matrix: Matrix, scaler: Scaler): Tensor =>
    tensor(applyScaler(scaler, matrix).values, [matrix.rows, matrix.columns]);
  const inputs = [scene.training.x, scene.validation.x, scene.sweep].map((x) => scaled(x, scalers.x));
  const targets = scaled(scene.training.y, scalers.y);

  // In `planMlp`'s networks each hidden layer ends in a dropout layer, which changes nothing while predicting.
  const activate = jit((weights: Weights, x: Tensor) => {
    const layers = layerOutputs(network, weights, x);
    const hidden = Array.from({ length: hiddenLayers }, (_, layer) => layers[`dropout${layer + 1}`]);
    return { hidden, output: layers[`dense${hiddenLayers + 1}`] };
  }, backend);

  // As in a training step, with batch statistics and dropout, but on the same rows and masks each time.
  const differentiate = jit((weights: Weights, x: Tensor, y: Tensor) => {
    const training = { step: tensor(1), seed: tensor(0) };
    const lossOf = (parameters: Named): Tensor =>
      loss(forward(network, { ...weights, parameters }, x, training).output, y);
    return grad(lossOf)(weights.parameters);
  }, backend);

  async function look(weights: Weights): Promise<Inside> {
    const [training, validation, sweep] = await Promise.all(inputs.map((x) => activate(weights, x)));
    const gradients = await differentiate(weights, inputs[0], targets);
    const predictionsOf = ({ output }: { output: Tensor }): Matrix => invertScaler(scalers.output, matrixOf(output));
    return {
      predictions: {
        training: predictionsOf(training),
        validation: predictionsOf(validation),
        sweep: predictionsOf(sweep),
      },
      layers: [...sweep.hidden, sweep.output].map((outputs, layer) => {
        const path = `dense${layer + 1}/weights`;
        return {
          width: outputs.shape[1],
          responses: drawnColumns(matrixOf(outputs)),
          units: layer < hiddenLayers ? summarizeUnits(training.hidden[layer]) : undefined,
          incoming: summarizeWeights(weights.parameters[path], gradients[path]),
        };
      }),
    };
  }

  return {
    look,
    release() {
      activate.release();
      differentiate.release();
    },
  };
}
