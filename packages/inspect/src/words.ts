/** The wording that the command line, the drawn graph and the playground share. It loads nothing else. */
import type { InspectedKernel, InspectedOp, Phase } from './inspection.ts';

export const PHASE_TITLES: Record<Phase, string> = { forward: 'Forward', backward: 'Backward', update: 'Update' };

export const shapeText = (shape: readonly number[]): string => shape.join('×') || 'scalar';

export function timeText(seconds: number): string {
  const [unit, size] = seconds >= 1e-3 ? ['ms', 1e-3] : seconds >= 1e-6 ? ['µs', 1e-6] : ['ns', 1e-9];
  return `${Number((seconds / size).toPrecision(3))} ${unit}`;
}

export const opTitle = ({ phase, op }: InspectedOp): string => (phase === 'backward' ? `gradient of ${op}` : op);

export const kernelList = (kernels: readonly number[]): string =>
  `${kernels.length > 1 ? 'kernels' : 'kernel'} ${kernels.join(', ')}`;

/** Where an op ended up, in a word or two. */
export function fateLabel({ kernels, folded }: InspectedOp): string {
  if (!folded) return kernelList(kernels);
  return folded.why === 'same' ? `same as ${folded.as}` : folded.why;
}

/** Where an op ended up, as a sentence. */
export function fateSentence({ kernels, folded }: InspectedOp): string {
  switch (folded?.why) {
    case 'unused':
      return 'Folded away: no result of the step depends on it.';
    case 'constant':
      return 'Folded away: it depends on no input, so it is worked out while compiling.';
    case 'view':
      return 'Folded away: it moves no numbers, and only changes how a later kernel reads them.';
    case 'same':
      return `Folded away: it has the same numbers as ${folded.as}, which is used in its place.`;
    default:
      return kernels.length > 1
        ? `It is in ${kernelList(kernels)}: computing it again costs less than storing it, or it has several parts.`
        : `It is in ${kernelList(kernels)}.`;
  }
}

export function kernelSummary({ form, shape, ops }: InspectedKernel): string {
  const over = shape.length > 0 ? `over ${shapeText(shape)}` : 'for one number';
  return `A ${form} ${over} that holds ${ops.length === 1 ? '1 op' : `${ops.length} ops`}.`;
}
