/** Where the layers of one of `planMlp`'s networks are found, by their paths. */
import type { Settings } from '@radiograd/regressors';

export interface Branch {
  /** The layer whose output is the units'. A hidden one ends in dropout, which changes nothing while predicting. */
  readonly output: string;
  readonly weights: string;
}

/** The layers at one depth: one in the trunk, or one in each head. */
export interface Stage {
  readonly title: string;
  readonly branches: readonly Branch[];
}

export function stagesOf({ hidden, heads, headHidden }: Settings<'mlp'>): Stage[] {
  const stage = (title: string, scopes: readonly string[], kind: string, depth: number): Stage => ({
    title,
    branches: scopes.map((scope) => ({ output: `${scope}${kind}${depth}`, weights: `${scope}dense${depth}/weights` })),
  });
  const trunk = hidden.map((_, layer) => stage(`Layer ${layer + 1}`, [''], 'dropout', layer + 1));
  if (!heads) return [...trunk, stage('Out', [''], 'dense', hidden.length + 1)];
  const scopes = heads.map((_, head) => `head${head + 1}/`);
  return [
    ...trunk,
    ...headHidden.map((_, layer) => stage(`Heads ${layer + 1}`, scopes, 'dropout', layer + 1)),
    stage('Out', scopes, 'dense', headHidden.length + 1),
  ];
}
