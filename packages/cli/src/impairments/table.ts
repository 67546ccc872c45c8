import type { Imbalance } from '@radiograd/radio/blind';
import { type Cell, formatCell, type ResultTable } from '@radiograd/report';

export type Row = readonly [quantity: string, value: number, standardError: number, unit: string];

export function imbalanceRows(estimate: Imbalance & { standardErrors: Imbalance }, dcUnit: string): Row[] {
  const row = (quantity: string, unit: string, pick: (figures: Imbalance) => number): Row => [
    quantity,
    pick(estimate),
    pick(estimate.standardErrors),
    unit,
  ];
  return [
    row('Gain imbalance, I over Q', 'dB', ({ gainImbalanceDb }) => gainImbalanceDb),
    row('Phase error', 'degrees', ({ phaseErrorDegrees }) => phaseErrorDegrees),
    row('Image rejection', 'dB', ({ imageRejectionDb }) => imageRejectionDb),
    row('DC offset of I', dcUnit, ({ dc }) => dc.i),
    row('DC offset of Q', dcUnit, ({ dc }) => dc.q),
    row('Carrier leakage', 'dBc', ({ carrierLeakageDbc }) => carrierLeakageDbc),
  ];
}

/** A doubt marks the title, and is the first note. */
export function estimateTable(
  title: string,
  rows: readonly Row[],
  doubt: string | undefined,
  notes: string[],
): ResultTable {
  return {
    title: doubt ? `${title} (unreliable)` : title,
    columns: [{ heading: 'Quantity' }, { heading: 'Estimate ± standard error' }, { heading: 'Unit' }],
    rows: rows.map(([quantity, value, spread, unit]): Cell[] => [quantity, { value, spread }, unit]),
    notes: doubt ? [`Unreliable: ${doubt}`, ...notes] : notes,
  };
}

export function matrixText(matrix: readonly (readonly number[])[]): string {
  const rowText = (row: readonly number[]): string =>
    row.map((value) => (Number.isInteger(value) ? value : formatCell(value, { heading: '', decimals: 6 }))).join(', ');
  return `[[${matrix.map(rowText).join('], [')}]]`;
}
