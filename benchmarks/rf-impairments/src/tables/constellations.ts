// Figure 3: what each impairment does to QPSK.
import { randomStream } from '@radiograd/core';
import {
  addNoise,
  type Channel,
  FIXED_CHANNEL,
  FLAT_CHANNEL,
  frameSymbols,
  type Impairments,
  impair,
  receivedPreamble,
  type Signal,
  sliceSignal,
  transmit,
} from '@radiograd/radio/frame';
import type { Panel } from '@radiograd/report';
import type { Section } from '../section.ts';

const NONE: Impairments = { Ig: 1, Qg: 1, psi: 0, phi: 0, Io: 0, Qo: 0 };
/** The values of the paper's figure. */
const ALL: Impairments = { Ig: 1.3, Qg: 0.8, psi: 0.9, phi: Math.PI / 3, Io: 0.21, Qo: -0.15 };

const rail = (...signs: number[]): Float64Array => Float64Array.from(signs, (sign) => sign * Math.SQRT1_2);
const QPSK: Signal = { re: rail(1, -1, -1, 1), im: rail(1, 1, -1, -1) };

const SNR_DB = 10;
const DRAWN_SYMBOLS = 256;

export const figure3: Section = async ({ seed }) => {
  const random = randomStream(seed, 'figure3');
  function received(channel: Channel): Signal {
    const samples = addNoise(transmit(frameSymbols(random), ALL, channel), SNR_DB, random);
    return sliceSignal(receivedPreamble(samples), 0, DRAWN_SYMBOLS);
  }
  const { Ig, Qg, psi, phi, Io, Qo } = ALL;
  const drawn = Object.entries({
    'Gain imbalance': impair(QPSK, { ...NONE, Ig, Qg }),
    'Quadrature offset': impair(QPSK, { ...NONE, psi }),
    'Phase noise': impair(QPSK, { ...NONE, phi }),
    'I/Q offset': impair(QPSK, { ...NONE, Io, Qo }),
    [`All four, received at ${SNR_DB} dB`]: received(FLAT_CHANNEL),
    'And through the fixed channel': received(FIXED_CHANNEL),
  });
  const range = [-2.5, 2.5] as const;
  const panels = drawn.map(
    ([title, { re, im }]): Panel => ({
      title,
      square: true,
      x: { label: 'I', range },
      y: { label: 'Q', range },
      series: [
        { name: 'Impaired', style: 'dots', x: re, y: im },
        { name: 'Sent', style: 'dots', x: QPSK.re, y: QPSK.im },
      ],
    }),
  );
  return {
    records: drawn.flatMap(([panel, { re, im }]) => Array.from(re, (i, symbol) => ({ panel, i, q: im[symbol] }))),
    figure: {
      title: 'Figure 3: what the impairments do to QPSK',
      panels,
      notes: [`With the paper's values: Ig = ${Ig}, Qg = ${Qg}, psi = ${psi}, phi = π/3, Io = ${Io} and Qo = ${Qo}.`],
    },
  };
};
