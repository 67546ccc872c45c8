import { InputError } from '@radiograd/core';
import { type Channel, complex, FIXED_CHANNEL, FLAT_CHANNEL } from '../frame/index.ts';

const NAMED: ReadonlyMap<string, Channel> = new Map([
  ['cable', FLAT_CHANNEL],
  ['flat', FLAT_CHANNEL],
  ['fixed', FIXED_CHANNEL],
]);
/** The guard before the preamble is longer, so no echo reaches it from the frame before. */
const MOST_TAPS = 64;

const NUMBER = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?`;
const TAP = new RegExp(`^([+-]?${NUMBER}(?=$|[+-]))?(?:([+-]?${NUMBER})[ij])?$`);

/** `cable`, `fixed` (the study's channel), or taps one symbol apart, such as `1,0.3-0.1j`. */
export function parseChannel(text: string): Channel {
  const plain = text.toLowerCase().replace(/[\s()[\]]/g, '');
  const named = NAMED.get(plain);
  if (named) return named;
  const taps = plain.split(',').map((tap) => {
    const [, re, im] = TAP.exec(tap) ?? [];
    return re || im ? complex(Number(re ?? 0), Number(im ?? 0)) : complex(NaN);
  });
  if (taps.length <= MOST_TAPS && taps.every(({ re, im }) => Number.isFinite(re + im))) return taps;
  throw new InputError(
    `The channel ${JSON.stringify(text.slice(0, 60))} is not understood. Give "cable", "fixed", or up to ` +
      `${MOST_TAPS} taps one symbol apart, such as 1,0.3-0.1j.`,
  );
}
