import type { ClippingCurve, GainAdvice } from '@radiograd/radio/gain';
import type { Figure } from '@radiograd/report';
import { describeTreatment } from './table.ts';

/** The CCDF against the level in dB over the RMS, which is the back-off that would clip that often. */
export function ccdfFigure(
  { volts, probabilities }: ClippingCurve,
  advice: GainAdvice,
  iq: boolean | undefined,
): Figure {
  const levelsDb = volts.map((level) => 20 * Math.log10(level / advice.rmsVolts));
  const least = Math.min(...probabilities);
  const lowestDb = Math.max(Math.min(levelsDb[0], 0), -10);
  return {
    title: `CCDF of the magnitude${iq ? ' on each rail' : ''}`,
    panels: [
      {
        x: { label: 'Level over RMS (dB)', range: [lowestDb, Math.max(...levelsDb, advice.backoffDb) + 0.5] },
        y: { label: 'Probability of exceeding it', log: true, range: [least, 1] },
        series: [
          { name: 'This plan', style: 'curve', x: levelsDb, y: probabilities },
          {
            name: `Advised back-off, ${advice.backoffDb.toFixed(2)} dB`,
            style: 'dashes',
            x: [advice.backoffDb, advice.backoffDb],
            y: [least, 1],
          },
        ],
      },
    ],
    notes: [describeTreatment(advice)],
  };
}
