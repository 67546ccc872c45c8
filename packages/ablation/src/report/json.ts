import { mean } from '@radiograd/experiment';
import { type Ablation, type ArmResult, finishedAmong } from '../summary.ts';

export interface Cost {
  readonly trainRows: number;
  readonly fitSeconds: number;
  readonly predictSeconds: number;
  /** Null for a model that has none, or whose size is not known. */
  readonly epochs: number | null;
  readonly modelBytes: number | null;
}

/** The means for one finished trial, or nothing if none finished. */
export function costOf({ trials }: ArmResult): Cost | undefined {
  const finished = finishedAmong(trials);
  if (finished.length === 0) return undefined;
  const results = finished.map(({ result }) => result);
  return {
    trainRows: Math.round(mean(finished.map(({ rowsUsed }) => rowsUsed))),
    fitSeconds: mean(results.map(({ fitSeconds }) => fitSeconds)),
    predictSeconds: mean(results.map(({ predictSeconds }) => predictSeconds)),
    epochs: mean(results.map(({ trainingLoss }) => trainingLoss.length)) || null,
    modelBytes: Math.round(mean(results.map(({ modelBytes }) => modelBytes))) || null,
  };
}

/** What `ablate --json` prints, and what results.json holds. */
export function ablationJson(ablation: Ablation): object {
  const { base, variants, ranking, features, targets, design: _, ...facts } = ablation;
  function armJson(arm: ArmResult): object {
    const { name, family, trials, perTarget, ...figures } = arm;
    const byTarget = perTarget && Object.fromEntries(targets.map((target, at) => [target, perTarget[at]]));
    return { ...figures, perTarget: byTarget, ...costOf(arm) };
  }
  return {
    variants: Object.fromEntries(ranking.map((name) => [name, armJson(variants[name])])),
    base: armJson(base),
    ranking,
    targets,
    features: features.length,
    ...facts,
  };
}
