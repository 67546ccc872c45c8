/** What both views of a network ask of the reader. */
import type { JSX } from 'preact';
import { Slider } from './controls.tsx';

export const OPTIMIZERS = [
  { value: 'adam', label: 'Adam' },
  { value: 'sgd', label: 'SGD + momentum' },
] as const;

interface LayersProps {
  /** Each hidden layer's units. */
  readonly value: readonly number[];
  readonly fewest: number;
  readonly most: number;
  /** The numbers of units to choose from, rising. */
  readonly widths: readonly number[];
  onChange(hidden: number[]): void;
}

const FIRST_WIDTH = 8;

export function Layers({ value: hidden, fewest, most, widths, onChange }: LayersProps): JSX.Element {
  const button = (label: string, sign: string, next: number[], isAllowed: boolean): JSX.Element => (
    // A disabled button would drop the keyboard's focus.
    <button type="button" aria-label={label} aria-disabled={!isAllowed} onClick={() => isAllowed && onChange(next)}>
      {sign}
    </button>
  );
  return (
    <>
      <div class="stepper">
        <span>Hidden layers</span>
        {button('Remove a layer', '−', hidden.slice(0, -1), hidden.length > fewest)}
        <output>{hidden.length}</output>
        {button('Add a layer', '+', [...hidden, hidden.at(-1) ?? FIRST_WIDTH], hidden.length < most)}
      </div>
      <div class="widths">
        {hidden.map((width, layer) => (
          <Slider
            key={layer}
            label={`Layer ${layer + 1}`}
            value={width}
            stops={widths}
            onChange={(units) => onChange(hidden.with(layer, units))}
          />
        ))}
      </div>
    </>
  );
}
