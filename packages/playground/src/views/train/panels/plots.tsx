import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Snapshot } from '../snapshot.ts';
import { LossPanel, RatePanel } from './curves.tsx';
import { FitPanel } from './fit.tsx';
import { LayersPanel } from './layers.tsx';
import { NetworkPanel } from './network.tsx';

interface PlotsProps {
  readonly snapshot: Snapshot;
  readonly isOutdated: boolean;
  onDownload(run: number): void;
}

export function Plots({ snapshot, isOutdated, onDownload }: PlotsProps): JSX.Element {
  const [chosenTarget, setTarget] = useState(0);
  const target = chosenTarget < snapshot.targets.length ? chosenTarget : 0;
  const runs = snapshot.runs.map((run) => ({ snapshot, run }));
  return (
    <div class={runs.length > 1 ? 'plots compared' : 'plots'} inert={isOutdated}>
      {runs.map((props, at) => (
        <FitPanel key={at} {...props} target={target} onTarget={setTarget} onDownload={() => onDownload(at)} />
      ))}
      {runs.map((props, at) => (
        <NetworkPanel key={at} {...props} />
      ))}
      <LossPanel snapshot={snapshot} />
      <RatePanel snapshot={snapshot} />
      {runs.map((props, at) => (
        <LayersPanel key={at} {...props} />
      ))}
    </div>
  );
}
