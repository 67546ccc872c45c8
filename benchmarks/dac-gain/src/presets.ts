import type { ModelName } from '@radiograd/regressors';
import type { NetworkName } from './networks.ts';

export interface StudySize {
  readonly rows: number;
  /** Samples of the composite signal behind each row's labels. Fewer make the labels noisier. */
  readonly samples: number;
  /** The most epochs. The learning rate decays over this many. */
  readonly epochs: Readonly<Record<NetworkName, number>>;
  /** How many of the ten folds are trained. */
  readonly folds: number;
  /** For Figure 9, the shares of the training rows below 1. */
  readonly shares: readonly number[];
  /** For Table 2. */
  readonly composites: { readonly count: number; readonly samples: number };
  /** The fresh plans of the quantile errors. The worked example has as many samples. */
  readonly freshPlans: { readonly count: number; readonly samples: number };
  /** For Table 4: the rows explained, and the background rows. */
  readonly shap: { readonly rows: number; readonly background: number };
  /** The settings that Table 6 tries for each baseline. */
  readonly candidates: number;
  /** The most training rows for the slower baselines: while searching, and for the final model. */
  readonly baselineRows: Partial<Record<ModelName, { readonly search: number; readonly final?: number }>>;
}

export const presets = {
  quick: {
    rows: 30_000,
    samples: 16_384,
    epochs: { DNN: 80, 'S-DNN': 80, 'Set network': 30 },
    folds: 2,
    shares: [0.1, 0.25, 0.5],
    composites: { count: 40, samples: 262_144 },
    freshPlans: { count: 40, samples: 2 ** 21 },
    shap: { rows: 100, background: 10 },
    candidates: 8,
    baselineRows: {
      knn: { search: 5000 },
      forest: { search: 1500, final: 10_000 },
      gbrt: { search: 5000 },
      svr: { search: 1000, final: 4000 },
    },
  },
  paper: {
    rows: 100_000,
    samples: 262_144,
    epochs: { DNN: 300, 'S-DNN': 300, 'Set network': 30 },
    folds: 10,
    shares: [0.05, 0.1, 0.25, 0.5, 0.75],
    composites: { count: 1000, samples: 1_048_576 },
    freshPlans: { count: 200, samples: 2 ** 23 },
    shap: { rows: 200, background: 20 },
    candidates: 16,
    baselineRows: { forest: { search: 15_000 }, svr: { search: 6000, final: 25_000 } },
  },
} satisfies Record<string, StudySize>;
