import { DEFAULT_PULSE } from '@radiograd/radio/gain';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Segments, Select, Slider } from '../../../components/controls.tsx';
import { Panel } from '../../../components/panel.tsx';
import { formatNumber } from '../../../format.ts';
import type { Frame } from '../../../plot/axes.ts';
import { Chart } from '../../../plot/chart.tsx';
import { type Carrier, MODULATIONS, MOST_CARRIERS, RANGES, snap } from './state.ts';

const MODULATION_OPTIONS = MODULATIONS.map((value) => ({ value, label: value }));
const FLOOR_DB = RANGES.powerDb.min - 3;

/** A carrier in the middle of the widest gap between the others' frequencies. */
function nextCarrier(carriers: readonly Carrier[]): Carrier {
  const { min, max } = RANGES.frequencyKhz;
  const taken = [min, max, ...carriers.map(({ frequencyKhz }) => frequencyKhz)].sort((a, b) => a - b);
  const gaps = taken.slice(1).map((end, place) => end - taken[place]);
  const widest = gaps.indexOf(Math.max(...gaps));
  const frequencyKhz = Math.round(taken[widest] + gaps[widest] / 2);
  return { order: 'QPSK', frequencyKhz, symbolRateKbd: 41 + 2 * carriers.length, powerDb: -20 };
}

/** Each carrier as a trapezium: flat over the part of its band that the pulse does not roll off. */
function drawBands({ context, colors, x, y }: Frame, carriers: readonly Carrier[], chosen: number): void {
  context.textAlign = 'center';
  carriers.forEach(({ frequencyKhz, symbolRateKbd, powerDb }, place) => {
    const [foot, shoulder] = [1, -1].map((side) => (symbolRateKbd / 2) * (1 + side * DEFAULT_PULSE.rolloff));
    context.fillStyle = context.strokeStyle = place === chosen ? colors.orange : colors.blue;
    context.beginPath();
    context.moveTo(x(frequencyKhz - foot), y(FLOOR_DB));
    context.lineTo(x(frequencyKhz - shoulder), y(powerDb));
    context.lineTo(x(frequencyKhz + shoulder), y(powerDb));
    context.lineTo(x(frequencyKhz + foot), y(FLOOR_DB));
    context.lineWidth = 1.5;
    context.stroke();
    context.fillText(`${place + 1}`, x(frequencyKhz), y(powerDb) - 4);
    context.globalAlpha = 0.25;
    context.fill();
    context.globalAlpha = 1;
  });
}

export function CarrierEditor(props: { carriers: Carrier[]; onChange(carriers: Carrier[]): void }): JSX.Element {
  const { carriers, onChange } = props;
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, carriers.length - 1);
  const carrier = carriers[chosen];
  const edit = (change: Partial<Carrier>): void => onChange(carriers.with(chosen, { ...carrier, ...change }));
  const slider = (name: Exclude<keyof Carrier, 'order'>, label: string, unit: string): JSX.Element => (
    <Slider
      label={label}
      {...RANGES[name]}
      value={carrier[name]}
      format={(value) => `${formatNumber(value)} ${unit}`}
      onChange={(value) => edit({ [name]: value })}
    />
  );
  function add(): void {
    onChange([...carriers, nextCarrier(carriers)]);
    choose(carriers.length);
  }
  return (
    <Panel title="Carriers" note="Drag in the plot to move the chosen carrier.">
      <Chart
        label="The carriers' bands"
        x={{ label: 'kHz', domain: [0, 1024] }}
        y={{ label: 'power, dB', domain: [FLOOR_DB, RANGES.powerDb.max + 5] }}
        series={[]}
        height={160}
        over={(frame) => drawBands(frame, carriers, chosen)}
        onPoint={(khz, db) => edit({ frequencyKhz: snap('frequencyKhz', khz), powerDb: snap('powerDb', db) })}
      />
      <Segments
        label="Carrier"
        value={chosen}
        options={carriers.map((_, value) => ({ value, label: `${value + 1}` }))}
        onChange={(place) => choose(place)}
      />
      <Select
        label="Modulation"
        value={carrier.order}
        options={MODULATION_OPTIONS}
        onChange={(order) => edit({ order })}
      />
      {slider('frequencyKhz', 'Frequency', 'kHz')}
      {slider('powerDb', 'Power', 'dB')}
      {slider('symbolRateKbd', 'Symbol rate', 'kBd')}
      <div class="row">
        <button type="button" disabled={carriers.length === MOST_CARRIERS} onClick={add}>
          Add a carrier
        </button>
        <button type="button" disabled={carriers.length === 1} onClick={() => onChange(carriers.toSpliced(chosen, 1))}>
          Remove
        </button>
      </div>
    </Panel>
  );
}
