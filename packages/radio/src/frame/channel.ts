import type { Random } from '@radiograd/core';
import { type Complex, complex, createSignal, type Signal, scaled } from './complex.ts';

/** The gain of each echo, one symbol apart. */
export type Channel = readonly Complex[];

export const FLAT_CHANNEL: Channel = [complex(1)];

/** One draw of `drawRayleighChannel`'s law, scaled to unit energy and rounded. */
export const FIXED_CHANNEL: Channel = [
  complex(0.287, 0.303),
  complex(0.531, 0.19),
  complex(0.166, 0.014),
  complex(-0.511, 0.214),
  complex(0.277, -0.225),
  complex(0.106, -0.039),
  complex(-0.099, -0.089),
  complex(0.084, 0.086),
];

const TAP_POWERS = FIXED_CHANNEL.map((_, delay) => Math.exp(-delay / 2));
const TOTAL_POWER = TAP_POWERS.reduce((sum, power) => sum + power);

/** Eight complex Gaussian taps whose power falls exponentially, with unit energy on average. */
export function drawRayleighChannel(random: Random): Channel {
  return TAP_POWERS.map((power) =>
    scaled(complex(random.normal(), random.normal()), Math.sqrt(power / TOTAL_POWER / 2)),
  );
}

/** The signal is zero before its start, and echoes past its end are cut. */
export function applyChannel(signal: Signal, channel: Channel, samplesPerSymbol: number): Signal {
  const output = createSignal(signal.re.length);
  channel.forEach(({ re, im }, symbols) => {
    const delay = symbols * samplesPerSymbol;
    for (let at = delay; at < output.re.length; at++) {
      output.re[at] += re * signal.re[at - delay] - im * signal.im[at - delay];
      output.im[at] += re * signal.im[at - delay] + im * signal.re[at - delay];
    }
  });
  return output;
}

/** The SNR is that of the unimpaired signal, whose power is 1, so the noise says nothing about the gains. */
export const noisePowerAt = (snrDb: number): number => 10 ** (-snrDb / 10);

/** Adds white complex Gaussian noise. */
export function addNoise({ re, im }: Signal, snrDb: number, random: Random): Signal {
  const deviation = Math.sqrt(noisePowerAt(snrDb) / 2);
  const noisy = (value: number): number => value + deviation * random.normal();
  return { re: re.map(noisy), im: im.map(noisy) };
}
