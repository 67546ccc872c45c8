import type { JSX } from 'preact';
import { Slider } from '../../components/controls.tsx';
import { type ControlsProps, type State, schema } from './state.ts';

type NumberName = { [Name in keyof State]: State[Name] extends number ? Name : never }[keyof State];

interface SettingSliderProps extends ControlsProps {
  readonly name: NumberName;
  readonly label: string;
  readonly step?: number;
  readonly stops?: readonly number[];
}

/** A slider for one number of the state. Without `stops`, it spans all that the schema allows. */
export function SettingSlider({ name, label, step = 1, stops, state, update }: SettingSliderProps): JSX.Element {
  const { minValue, maxValue } = schema.shape[name].unwrap();
  const range = stops ? { stops } : { min: Number(minValue), max: Number(maxValue), step };
  return <Slider label={label} value={state[name]} {...range} onChange={(value) => update({ [name]: value })} />;
}
