/** Ablation studies. Their code, with the JSON parser and the report, loads on first use. */
import type * as ablation from '@radiograd/ablation';

export type {
  AblateOptions,
  Ablation,
  AblationStudy,
  ArmResult,
  OwnModelSource,
  TrialRecord,
  Variant,
  VariantResult,
  Verdict,
} from '@radiograd/ablation';

const load = (): Promise<typeof ablation> => import('@radiograd/ablation');

export const ablate: typeof ablation.ablate = async (...args) => (await load()).ablate(...args);
export const readStudy: typeof ablation.readStudy = async (...args) => (await load()).readStudy(...args);
