import { csvPieces } from '@radiograd/files/csv';
import type { ReportDocument, TableRecord } from './document.ts';
import { renderHtml } from './html.ts';
import { renderMarkdown } from './markdown.ts';
import { drawFigure } from './plot/svg.ts';

function renderCsv(records: readonly TableRecord[]): string {
  const keys = [...new Set(records.flatMap(Object.keys))];
  const rows = records.map((record) => keys.map((key) => (Object.hasOwn(record, key) ? record[key] : null)));
  return [...csvPieces(keys, rows)].join('');
}

/** The contents of a report's files, by name: the page, the Markdown with its figures, and each section's records. */
export function reportFiles(document: ReportDocument): Record<string, string> {
  const files: Record<string, string> = { 'report.html': renderHtml(document), 'report.md': renderMarkdown(document) };
  for (const [name, { records, figure }] of Object.entries(document.sections)) {
    if (records.length > 0) files[`${name}.csv`] = renderCsv(records);
    if (figure) files[`${name}.svg`] = drawFigure(figure, true);
  }
  return files;
}
