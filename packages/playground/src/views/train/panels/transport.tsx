import type { JSX } from 'preact';
import { Segments } from '../../../components/controls.tsx';
import { Figures } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import type { Pace, Training } from '../use-training.ts';

const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  step: 'M2 2l9 6-9 6zM11 2h3v12h-3z',
  epoch: 'M0 3l6.5 5L0 13zM6.5 3L13 8l-6.5 5zM13 3h3v10h-3z',
  reset: 'M14 2L5 8l9 6zM2 2h3v12H2z',
};

const Icon = ({ name }: { name: keyof typeof ICONS }): JSX.Element => (
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

interface ActionProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly title: string;
  onClick(): void;
}

const Action = ({ icon, label, title, onClick }: ActionProps): JSX.Element => (
  <button type="button" {...{ title, onClick }}>
    <Icon name={icon} />
    <span>{label}</span>
  </button>
);

const PACE_OPTIONS = [
  { value: 'slow', label: 'Slow' },
  { value: 'steady', label: 'Steady' },
  { value: 'fastest', label: 'Fastest' },
] as const;

interface TransportProps {
  readonly training: Training;
  readonly epochs: number;
  readonly pace: Pace;
  onPace(pace: Pace): void;
}

export function Transport({ training, epochs, pace, onPace }: TransportProps): JSX.Element {
  const { snapshot, isStarting, isPlaying } = training;
  const epoch = snapshot && !isStarting ? snapshot.epoch : 0;
  // Two networks' steps differ if their batches do.
  const steps = new Set(snapshot && !isStarting ? snapshot.runs.map((run) => formatNumber(run.steps)) : ['0']);
  const threads = snapshot?.threads === 1 ? 'one thread' : `up to ${snapshot?.threads} threads`;
  return (
    <section class="panel transport" aria-label="Training">
      <div class="row">
        <button type="button" class="primary" onClick={training.playOrPause}>
          <Icon name={isPlaying ? 'pause' : 'play'} />
          {isPlaying ? 'Pause' : 'Play'}
        </button>
        <Action icon="step" label="Step" title="Take one gradient step, on one batch" onClick={training.takeStep} />
        <Action icon="epoch" label="Epoch" title="Train to the end of this epoch" onClick={training.finishEpoch} />
        <Action icon="reset" label="Reset" title="Go back to the first weights" onClick={training.reset} />
      </div>
      <Figures
        items={[
          ['Epochs', `${formatNumber(epoch)} / ${formatNumber(epochs)}`],
          ['Steps', [...steps].join(' · ')],
        ]}
      />
      <progress aria-label="Epochs done" max={epochs} value={epoch} />
      <Segments label="Pace" value={pace} options={PACE_OPTIONS} onChange={onPace} />
      <p class="note">{isStarting ? 'Preparing…' : snapshot && `WebAssembly on ${threads}`}</p>
    </section>
  );
}
