import type { Pipeline } from './pipeline.ts';

/** A name as a JSON string, in which no character is invisible or breaks the line. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (found) => found.split('').map(escapeUnit).join(''));
}

/** One UTF-16 unit, as JSON escapes it. */
export function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

function section(heading: readonly string[], entries: readonly string[]): string[] {
  return entries.length === 0 ? [] : ['', ...heading, ...entries.map((entry, at) => `  [${at}] ${entry}`)];
}

/** What goes in and what comes out, as lines for whoever holds only the exported file. */
export function describeColumns({ numbers, texts, targets, numberDtype, output }: Pipeline): string[] {
  const hasFills = numbers.some(({ fill }) => fill !== undefined);
  return [
    ...section([`targets (${output.dtype}), in the units of the training data:`], targets.map(quoted)),
    ...section(
      [
        'texts (UTF-8), without spaces around them. Each is one-hot encoded. A category is known as spelled here and, if',
        'radiograd takes them for the same, in lower case, in upper case or capitalised, in either Unicode form, and with',
        'or without a final "." or ".0". Any other text counts as missing:',
      ],
      texts.map(({ name, levels, shares }) => {
        const otherwise = shares.length > levels.length ? 'a category of its own' : 'the mix seen in training';
        return `${quoted(name)}: ${levels.map(quoted).join(', ')}; if missing, ${otherwise}`;
      }),
    ),
    ...section(
      [
        `numbers (${numberDtype}), unscaled, in the units of the training data. ` +
          (hasFills ? 'Each is finite, or NaN if missing:' : 'Each is finite:'),
      ],
      numbers.map(({ name, type, fill }) => {
        const unit = type === 'date' ? ', in days since 1970-01-01 UTC' : '';
        return quoted(name) + unit + (fill === undefined ? '' : `; if missing, ${fill}`);
      }),
    ),
  ];
}
