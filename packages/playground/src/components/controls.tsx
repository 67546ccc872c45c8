/** The browser's own inputs with labels, so that keyboards and screen readers work with them. */
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { formatNumber } from '../format.ts';

interface ControlProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

type SliderProps = ControlProps<number> & { format?(value: number): string } & (
    | { readonly min: number; readonly max: number; readonly step: number }
    /** The values that it stops at, rising: for a quantity that spans decades. */
    | { readonly stops: readonly number[] }
  );

export function Slider(props: SliderProps): JSX.Element {
  const { label, value, onChange, format = formatNumber } = props;
  const id = useId();
  const stops = 'stops' in props ? props.stops : undefined;
  const { min, max, step } = 'stops' in props ? { min: 0, max: props.stops.length - 1, step: 1 } : props;
  const position = stops ? stops.findLastIndex((stop, place) => stop <= value || place === 0) : value;
  return (
    <div class="control slider">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{format(value)}</span>
      <input
        id={id}
        type="range"
        {...{ min, max, step }}
        value={position}
        aria-valuetext={format(value)}
        style={{ '--filled': `${(100 * (position - min)) / (max - min)}%` }}
        onInput={({ currentTarget: { valueAsNumber } }) => onChange(stops ? stops[valueAsNumber] : valueAsNumber)}
      />
    </div>
  );
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  /** Options of one group stand together under this heading. */
  readonly group?: string;
}

type SelectProps<Value> = ControlProps<Value> & { readonly options: readonly Option<Value>[] };

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, value, options, onChange } = props;
  const id = useId();
  const groups = [...new Set(options.map(({ group }) => group))];
  const itemsOf = (group: string | undefined): JSX.Element[] =>
    options
      .filter((option) => option.group === group)
      .map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ));
  function choose(text: string): void {
    const chosen = options.find((option) => String(option.value) === text);
    if (chosen) onChange(chosen.value);
  }
  return (
    <div class="control">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {groups.map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {itemsOf(group)}
            </optgroup>
          ) : (
            itemsOf(group)
          ),
        )}
      </select>
    </div>
  );
}

/** A choice among a few, all in sight. */
export function Segments<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, value, options, onChange } = props;
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.label}
        </label>
      ))}
    </div>
  );
}

export function Toggle({ label, value, onChange }: ControlProps<boolean>): JSX.Element {
  return (
    <label class="toggle">
      {label}
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    </label>
  );
}
