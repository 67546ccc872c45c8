import { type Kernel, type ReachRule, reachOfLoop } from '@radiograd/tensor/compiler';
import { panelsOf } from '../layout.ts';
import { cyclesOf } from './cost.ts';

/** Kernels of one panel simply run one after another, unless they take this long and are worth sharing out. */
const LONG_KERNEL_CYCLES = 25_000;

/** Copies and gathers cross all panels at once, so they count as a single one. */
export const panelCount = ({ form, shape }: Kernel): number =>
  form === 'copy' || form === 'gather' ? 1 : panelsOf(shape);

export const reachOf: ReachRule = (reader, writer, buffer) => {
  const panels = panelCount(reader);
  if (panels !== panelCount(writer) || panels !== panelsOf(buffer.shape)) return 'all';
  const reach = reader.form === 'loop' ? reachOfLoop(reader, buffer) : 'all';
  if (panels > 1 || reach === 'place') return reach;
  return cyclesOf(reader) < LONG_KERNEL_CYCLES ? 'panel' : 'all';
};
