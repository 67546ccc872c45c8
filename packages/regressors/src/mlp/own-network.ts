/** A network that was built from layers and trained by hand, as a model like any other. */
import { InputError, identityScaler, type Scaler } from '@radiograd/core';
import { forward, type Layer, type Weights } from '@radiograd/nn';
import { zeros } from '@radiograd/tensor';
import type { Model } from '../model.ts';
import { type FittedMlp, scalerIn, storeNetwork } from './mlp.ts';
import { mlpSettings } from './settings.ts';
import { checkNetwork } from './stored-network.ts';

/** What `train` made, with the scalers that `matrixSource` was given, if any. */
export interface TrainedNetwork {
  readonly network: Layer;
  readonly weights: Weights;
  readonly features: number;
  readonly scalers?: { readonly x?: Scaler; readonly y?: Scaler };
}

export function storeTrained({ network, weights, features, scalers }: TrainedNetwork): FittedMlp {
  const targets = forward(network, weights, zeros([1, features])).output.size;
  const { x = identityScaler(features), y = identityScaler(targets) } = scalers ?? {};
  if (x.centre.length !== features || y.centre.length !== targets) {
    throw new InputError(
      `The network goes from ${features} columns to ${targets}, but its scalers from ${x.centre.length} to ` +
        `${y.centre.length}. Pass the scalers that matrixSource was given.`,
    );
  }
  return storeNetwork(network, { weights, history: [], bestEpoch: 0 }, { x, y });
}

/** It is an `mlp` that holds its own program. Its settings are the defaults, and do not describe that program. */
export function networkModel(trained: TrainedNetwork): Model<'mlp'> {
  const fitted = storeTrained(trained);
  const { features } = trained;
  const targets = scalerIn(fitted, 'targets').centre.length;
  // The check of loadModel. It is better failed now than when a file is all that is left of the training.
  try {
    checkNetwork({ graph: fitted.details.network, arrays: fitted.arrays }, features, targets);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`This cannot be made a model: ${error.message}.`) : error;
  }
  return Object.freeze({ name: 'mlp', settings: mlpSettings.parse({}), fitted, features, targets });
}
