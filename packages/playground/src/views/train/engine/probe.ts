/** Looks inside a network, with a compiled program of its own, so that looking never changes the training. */
import { createMatrix, invertScaler, type Matrix, rowRange, type Scaler } from '@radiograd/core';
import { forward, layerOutputs, matrixSource, type Named, type Recipe, readBatch, type Weights } from '@radiograd/nn';
import { type Backend, concat, grad, jit, type Tensor, tensor } from '@radiograd/tensor';
import type { Inside } from '../snapshot.ts';
import type { Scene } from './scene.ts';
import type { Stage } from './stages.ts';
import { matrixOf, summarizeLayers } from './summaries.ts';

export interface Probe {
  look(weights: Weights): Promise<Inside>;
  release(): void;
}

export async function createProbe(
  { network, loss }: Recipe,
  stages: readonly Stage[],
  scene: Scene,
  scalers: { x: Scaler; y: Scaler; output: Scaler },
  backend: Backend,
): Promise<Probe> {
  const unlabelled = { x: scene.sweep, y: createMatrix(scene.sweep.rows, scene.training.y.columns) };
  const batches = await Promise.all(
    [scene.training, scene.validation, unlabelled].map(({ x, y }) =>
      readBatch(matrixSource(x, y, scalers), rowRange(0, x.rows)),
    ),
  );

  /** Each stage's outputs, with its branches side by side. */
  function outputsOf(weights: Weights, x: Tensor): Tensor[] {
    const layers = layerOutputs(network, weights, x);
    return stages.map(({ branches }) =>
      concat(
        branches.map(({ output }) => layers[output]),
        -1,
      ),
    );
  }

  const measure = jit((weights: Weights, [training, validation, sweep]: typeof batches) => {
    // As in a training step, with batch statistics and dropout, but on the same rows and masks each time.
    const step = { step: tensor(1), seed: tensor(0) };
    const lossOf = (parameters: Named): Tensor =>
      loss(forward(network, { ...weights, parameters }, training.x, step).output, training.y);
    return {
      training: outputsOf(weights, training.x),
      validation: outputsOf(weights, validation.x).slice(-1),
      sweep: outputsOf(weights, sweep.x),
      gradients: grad(lossOf)(weights.parameters),
    };
  }, backend);

  const predictionsOf = (outputs: readonly Tensor[]): Matrix =>
    invertScaler(scalers.output, matrixOf(outputs[outputs.length - 1]));

  return {
    async look(weights) {
      const { training, validation, sweep, gradients } = await measure(weights, batches);
      return {
        predictions: {
          training: predictionsOf(training),
          validation: predictionsOf(validation),
          sweep: predictionsOf(sweep),
        },
        layers: summarizeLayers(stages, { training, sweep, gradients, parameters: weights.parameters }),
      };
    },
    release: measure.release,
  };
}
