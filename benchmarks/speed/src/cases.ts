import { ablationScaling } from './ablation.ts';
import { blindImbalance } from './blind-imbalance.ts';
import type { SpeedCase } from './case.ts';
import { commandCases } from './commands.ts';
import { crowdedStep, longRun, manyFits } from './endurance.ts';
import { eagerCases } from './engine/eager-ops.ts';
import { mlpCases } from './engine/mlp-calls.ts';
import { shapeCases } from './engine/shape-steps.ts';
import { gainAdvice } from './gain.ts';
import { help } from './help.ts';
import { regressorCases } from './regressors/fit-and-predict.ts';
import { readCsv } from './regressors/read-csv.ts';
import { plainStepCase, stepCase } from './steps.ts';

/** Everything that `radiograd speed` can time, by name. */
export const speedCases: Readonly<Record<string, SpeedCase>> = {
  'dnn-step': stepCase('dnn'),
  'sdnn-step': stepCase('sdnn'),
  'joint-step': stepCase('joint'),
  'large-step': { ...stepCase('large'), isDefault: false },
  'dnn-step-js': plainStepCase('dnn'),
  'sdnn-step-js': plainStepCase('sdnn'),
  'joint-step-js': plainStepCase('joint'),
  'crowded-step': crowdedStep,
  'long-run': longRun,
  'many-fits': manyFits,
  ...shapeCases,
  ...mlpCases,
  ...eagerCases,
  ...regressorCases,
  'read-csv': readCsv,
  'blind-imbalance': blindImbalance,
  gain: gainAdvice,
  ablation: ablationScaling,
  help,
  ...commandCases,
};

/** What runs on a GPU when no case is named. The other default cases never use the back end. */
export const GPU_CASES: readonly string[] = ['dnn-step', 'sdnn-step', 'joint-step', 'large-step'];
