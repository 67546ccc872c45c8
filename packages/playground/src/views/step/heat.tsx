/** Values as heat maps: blue below 0 and orange above, each scaled to its own largest number. */
import type { Value } from '@radiograd/inspect';
import { shapeText } from '@radiograd/inspect/words';
import type { JSX } from 'preact';
import { formatNumber } from '../../format.ts';

/** `strongest` is the percentage of full colour that the largest number gets. */
function heatOf(number: number, { least, most }: Value, strongest: number): string {
  const share = Math.abs(number) / Math.max(-least, most) || 0;
  return `color-mix(in srgb, var(--${number < 0 ? 'blue' : 'orange'}) ${Math.round(share * strongest)}%, var(--sunken))`;
}

/** A value too small to read, or an empty slot for one that the walk has yet to reach. */
export function Thumbnail({ value }: { value: Value | undefined }): JSX.Element {
  if (!value) return <span class="step-thumbnail empty" />;
  return (
    <span class="step-thumbnail" style={{ '--columns': value.corner[0].length }}>
      {value.corner.flat().map((number, place) => (
        <i key={place} style={{ background: heatOf(number, value, 100) }} />
      ))}
    </span>
  );
}

export function Matrix({ value }: { value: Value }): JSX.Element {
  return (
    <table class="step-matrix">
      <caption>
        <code>{value.name}</code> ({shapeText(value.shape)})
      </caption>
      <tbody>
        {value.corner.map((numbers, row) => (
          <tr key={row}>
            {numbers.map((number, column) => (
              <td key={column} title={String(number)} style={{ background: heatOf(number, value, 48) }}>
                {formatNumber(number)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
