/** From symbols to what the estimators see, one plain step after another. */
import { applyChannel, type Channel } from './channel.ts';
import type { Signal } from './complex.ts';
import { matchedFilter, SAMPLES_PER_SYMBOL, shapePulses } from './filters.ts';
import { type Impairments, impair } from './impairments.ts';
import { GUARD_SYMBOLS, PREAMBLE_SYMBOLS } from './symbols.ts';

/** The sample of a frame at which the first preamble symbol peaks. */
export const WINDOW_START: number = SAMPLES_PER_SYMBOL * GUARD_SYMBOLS;
export const WINDOW_SAMPLES: number = SAMPLES_PER_SYMBOL * PREAMBLE_SYMBOLS;

/** The samples that reach the receiver, before noise. */
export function transmit(symbols: Signal, impairments: Impairments, channel: Channel): Signal {
  return applyChannel(impair(shapePulses(symbols), impairments), channel, SAMPLES_PER_SYMBOL);
}

/** The matched filter's output over the preamble. A network's input is its real parts, then its imaginary parts. */
export function preambleWindow(received: Signal, start: number = WINDOW_START): Signal {
  return matchedFilter(received, start, WINDOW_SAMPLES);
}

/** Every fourth sample of `preambleWindow`: one for each symbol, which is all that least squares needs. */
export function receivedPreamble(received: Signal, start: number = WINDOW_START): Signal {
  return matchedFilter(received, start, PREAMBLE_SYMBOLS, SAMPLES_PER_SYMBOL);
}
