import type { ColorName } from '../../../plot/colors.ts';
import type { RunView, Snapshot } from '../snapshot.ts';

/** For a panel that shows one of the networks. */
export interface RunProps {
  readonly snapshot: Snapshot;
  readonly run: RunView;
}

/** Blue and orange are kept for low and high values. */
export const colorOf = ({ snapshot, run }: RunProps): ColorName => (run === snapshot.runs[0] ? 'purple' : 'green');

/** With two networks, a label says which it is about. */
export function titleOf({ snapshot: { runs }, run }: RunProps, label: string): string {
  return runs.length > 1 ? `${'AB'[runs.indexOf(run)]}: ${label}` : label;
}
