// Numbers as people write them: 1,234.5 and 1.234,5 and (75) and −3.

export type MarkRole = 'decimal' | 'thousands';

/** What a point and a comma mean in a cell such as `1,234`, which could be read either way. Undefined if unknown. */
export type NumberStyle = Readonly<Record<'.' | ',', MarkRole | undefined>>;

export const POINT_STYLE: NumberStyle = { '.': 'decimal', ',': undefined };

interface Spelling {
  readonly value: number;
  readonly decimalMark?: string;
  readonly thousandsMark?: string;
}

const UNGROUPED = /^(?=[.,]?\d)\d*(?:([.,])\d*)?(?:e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?:(?!\1)([.,])\d*)?$/;
/** Most numbers: no grouping could be meant, so they need no closer look. */
const PLAIN = /^-?\d+(?:\.(?!\d{3}$)\d+)?$/;
/** Rules out most words and dates at once. */
const NEVER_IN_NUMBER = /[a-z]{2}|\d[-/:]\d/i;
/** No number that a person or a program writes is longer. */
const LONGEST_NUMBER = 400;

/** The ways to read a text as a number: none, one, or two for a text such as `1,234`. */
function spellingsOf(cell: string): Spelling[] {
  if (cell.length > LONGEST_NUMBER) return [];
  if (PLAIN.test(cell)) return [{ value: Number(cell), decimalMark: cell.includes('.') ? '.' : undefined }];
  if (NEVER_IN_NUMBER.test(cell) && !/inf/i.test(cell)) return [];
  const text = cell.normalize('NFKC').replaceAll('−', '-');
  const negative = /^-(.+)$|^(.+)-$|^\((.+)\)$/.exec(text);
  const sign = negative ? -1 : 1;
  const size = negative ? (negative[1] ?? negative[2] ?? negative[3]) : text.replace(/^\+/, '');
  if (/^(inf|infinity|∞)$/i.test(size)) return [{ value: sign * Infinity }];

  const spellings: Spelling[] = [];
  const ungrouped = UNGROUPED.exec(size);
  if (ungrouped) spellings.push({ value: sign * Number(size.replace(',', '.')), decimalMark: ungrouped[1] });
  const grouped = GROUPED.exec(size);
  if (grouped) {
    const [, thousandsMark, decimalMark] = grouped;
    const value = sign * Number(size.replaceAll(thousandsMark, '').replace(',', '.'));
    spellings.push({ value, decimalMark, thousandsMark });
  }
  return spellings;
}

export function looksLikeNumber(text: string): boolean {
  return spellingsOf(text).length > 0;
}

/** NaN if the text is no number, or could be two and the style does not say which. */
export function parseNumber(text: string, style: NumberStyle): number {
  const [first, second] = spellingsOf(text);
  if (!second) return first?.value ?? NaN;
  const role = style[first.decimalMark as '.' | ','];
  if (!role) return NaN;
  return role === 'decimal' ? first.value : second.value;
}

/**
 * Each column's style, from the sample's cells that can be read only one way. A column with no such cell follows
 * the rest of the file.
 */
export function inferStyles(columns: readonly (readonly string[])[], fallback: NumberStyle): NumberStyle[] {
  const evidence = columns.map((cells) => {
    const uses = new Set<string>();
    for (const cell of cells) {
      const [only, other] = spellingsOf(cell);
      if (!only || other) continue;
      if (only.decimalMark) uses.add(`${only.decimalMark} decimal`);
      if (only.thousandsMark) uses.add(`${only.thousandsMark} thousands`);
    }
    return uses;
  });
  const inFile = new Set(evidence.flatMap((uses) => [...uses]));
  const point = shownRole(inFile, '.');
  const comma = shownRole(inFile, ',');
  const opposite = (role: MarkRole | undefined): MarkRole | undefined =>
    role && (role === 'decimal' ? 'thousands' : 'decimal');
  const fileStyle = point || comma ? { '.': point ?? opposite(comma), ',': comma ?? opposite(point) } : fallback;

  return evidence.map((uses) => {
    if (uses.size === 0) return fileStyle;
    const [ownPoint, ownComma] = [shownRole(uses, '.'), shownRole(uses, ',')];
    // Among plain decimals, one `1,234` is as likely a slip of the finger as a thousand, so it stays unknown.
    return {
      '.': ownPoint ?? (ownComma === 'thousands' ? 'decimal' : undefined),
      ',': ownComma ?? (ownPoint === 'thousands' ? 'decimal' : undefined),
    };
  });
}

function shownRole(uses: ReadonlySet<string>, mark: string): MarkRole | undefined {
  const roles = (['decimal', 'thousands'] as const).filter((role) => uses.has(`${mark} ${role}`));
  return roles.length === 1 ? roles[0] : undefined;
}
