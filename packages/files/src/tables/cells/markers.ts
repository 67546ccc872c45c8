import { readDate } from './dates.ts';
import { looksLikeNumber } from './numbers.ts';

/** In any language: #DIV/0!, #WERT!, #¿NOMBRE?, #N/D, #NV. */
const SPREADSHEET_ERROR = /^#([¡¿]?\p{L}[\p{L}/0.]*[!?]|\p{L}\/\p{L}|NV)$/u;

/** Missing in any column. `\N` is what databases export. */
export function isMissingText(text: string): boolean {
  return /^(|\?|na|n\/a|n\.a\.|#n\/a|<na>|nan|null|\\n)$/i.test(text);
}

/** Missing among numbers or dates. Among other texts, "None" and "-" are categories. */
export function isMissingValue(text: string): boolean {
  return (
    isMissingText(text) || /^(none|nil|nat|[+-]nan|missing|[-–—.]{1,3})$/i.test(text) || SPREADSHEET_ERROR.test(text)
  );
}

export type CellKind = 'value' | 'missing' | 'text';

export function kindOfCell(text: string): CellKind {
  if (looksLikeNumber(text)) return 'value';
  if (isMissingValue(text)) return 'missing';
  return readDate(text) ? 'value' : 'text';
}
