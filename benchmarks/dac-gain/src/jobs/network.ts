import { fitScaler, identityScaler, randomStream, selectRows } from '@radiograd/core';
import { FEATURE_NAMES, LABEL_NAMES } from '@radiograd/datasets';
import { sampleRows } from '@radiograd/experiment';
import { matrixSource, type NetworkSize, networkSize, type Source, train } from '@radiograd/nn';
import {
  nameColumns,
  parseSettings,
  planMlp,
  predictModel,
  type Resources,
  type Settings,
  saveModel,
  storeNetwork,
} from '@radiograd/regressors';
import { foldRows, type StudyData } from '../data.ts';
import { type NetworkName, networks } from '../networks.ts';
import { setNetwork } from '../set-network.ts';

/** Trains a network on one fold, or on a share of the fold's training rows. */
export interface NetworkJob {
  readonly kind: 'network';
  readonly network: NetworkName;
  readonly epochs: number;
  readonly fold: number;
  readonly share: number;
}

export type NetworkResult = {
  /** For each held-out row, its k, b and s. */
  readonly predictions: Float64Array;
  /** A model file. It also holds the loss of every epoch. */
  readonly model: Uint8Array;
  readonly trainingRows: number;
  readonly seconds: number;
};

/** The network's layers and the way to train them. */
function planOf(name: NetworkName, settings: Settings<'mlp'>, data: Source): ReturnType<typeof planMlp> {
  return { ...planMlp(settings, data), ...(name === 'Set network' && { network: setNetwork }) };
}

export function sizeOfNetwork(name: NetworkName, { features, labels }: StudyData): NetworkSize {
  const { network } = planOf(name, parseSettings('mlp', networks[name]), matrixSource(features, labels));
  return networkSize(network, features.columns);
}

export async function trainNetwork(job: NetworkJob, data: StudyData, resources: Resources): Promise<NetworkResult> {
  const { features, labels } = data;
  const settings = parseSettings('mlp', { ...networks[job.network], epochs: job.epochs });
  const fold = foldRows(data, job.fold);
  const rows = sampleRows(fold.training, Math.round(job.share * fold.training.length), data.seed, 'share');
  // The features lie between 0 and 1 already, and every slot of the set network must keep the same scale.
  const scalers = {
    x: identityScaler(features.columns),
    y: settings.standardize ? fitScaler(selectRows(labels, rows)) : identityScaler(labels.columns),
  };
  const sourceOf = (chosen: Int32Array): Source =>
    matrixSource(selectRows(features, chosen), selectRows(labels, chosen), scalers);

  const start = performance.now();
  const plan = planOf(job.network, settings, sourceOf(rows));
  const seed = randomStream(data.seed, 'fold', job.fold).integer(2 ** 31);
  const trained = await train({ ...plan, ...resources, seed, validation: sourceOf(fold.validation) });
  const seconds = (performance.now() - start) / 1000;

  const fitted = storeNetwork(plan.network, trained, scalers);
  const model = { name: 'mlp' as const, settings, fitted, features: features.columns, targets: labels.columns };
  const means = fitScaler(selectRows(features, rows)).centre;
  return {
    predictions: (await predictModel(model, selectRows(features, data.test), resources)).values,
    model: saveModel(nameColumns(model, FEATURE_NAMES, LABEL_NAMES, means)),
    trainingRows: rows.length,
    seconds,
  };
}
