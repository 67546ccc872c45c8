import { InputError, type Recording } from '@radiograd/core';
import type { BlindEstimate } from './estimate.ts';
import type { Products } from './moments.ts';

/** [I', Q'] = matrix [I - dc.i, Q - dc.q], by rows. */
export type Correction = readonly [readonly [number, number], readonly [number, number]];

/** The model is I = Re x and Q = (Im x cos θ + Re x sin θ) / g, for an x whose rails are equal and uncorrelated. */
export function railsOf({ ii, qq, iq }: Products): { iOverQ: number; phaseError: number } {
  const correlation = iq / Math.sqrt(ii) / Math.sqrt(qq);
  return { iOverQ: Math.sqrt(ii / qq), phaseError: Math.asin(Math.min(1, Math.max(-1, correlation))) };
}

/** It leaves I as it is, and makes Q its equal at a right angle. */
export function correctionOf(covariance: Products): Correction {
  const { iOverQ, phaseError } = railsOf(covariance);
  return [
    [1, 0],
    [-Math.tan(phaseError), iOverQ / Math.cos(phaseError)],
  ];
}

/** The recording with its DC offset and imbalance taken out as it is read. An unreliable estimate is refused. */
export function correctRecording<Source extends Recording>(recording: Source, estimate: BlindEstimate): Source {
  if (!estimate.reliable) {
    throw new InputError(`${recording.name} is not corrected, since its estimate is unreliable. ${estimate.doubt}`);
  }
  const { i: dcI, q: dcQ } = estimate.dc;
  const [, [fromI, fromQ]] = estimate.correction;
  return {
    ...recording,
    async read(start: number, into: Float64Array): Promise<void> {
      await recording.read(start, into);
      for (let at = 0; at < into.length; at += 2) {
        into[at] -= dcI;
        into[at + 1] = fromI * into[at] + fromQ * (into[at + 1] - dcQ);
      }
    },
  };
}
