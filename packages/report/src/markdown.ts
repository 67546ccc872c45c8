import { headingOf, notesOf, type ReportDocument, type Section, visibleSections } from './document.ts';
import { printable } from './printable.ts';
import { formatCell, holdsText, type ResultTable } from './result-table.ts';

/** What starts markup anywhere in a line. GitHub also links a bare address, and reads `:name:` as an emoji. */
const INLINE_MARKUP = /[\\`*_~[\]<>&|$#@]|:(?=\S)|(?<=www)\./gi;

function escapeInline(text: string): string {
  return printable(text).replace(INLINE_MARKUP, '\\$&');
}

/** At the start of a paragraph, spaces make code, and a dash, a plus or a number makes a list. */
function paragraph(text: string): string {
  return escapeInline(text.trim()).replace(/^[-+]|(?<=^\d+)[.)]/, '\\$&');
}

function renderTable(table: ResultTable): string {
  const { columns, rows } = table;
  const lines = [
    columns.map(({ heading }) => escapeInline(heading)),
    columns.map((_, at) => (holdsText(table, at) ? '---' : '--:')),
    ...rows.map((row) => row.map((cell, at) => escapeInline(formatCell(cell, columns[at])))),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function renderSection(name: string, section: Section): string[] {
  const { shown, figure } = section;
  return [
    `## ${escapeInline(headingOf(name, section))}`,
    ...(figure ? [`![${escapeInline(figure.title)}](${name}.svg)`] : []),
    ...(shown ? [renderTable(shown)] : []),
    ...notesOf(section).map(paragraph),
  ];
}

/** GitHub's flavour of Markdown. A section's figure is expected beside it, as NAME.svg. */
export function renderMarkdown(document: ReportDocument): string {
  const blocks = [
    `# ${escapeInline(document.title)}`,
    ...document.introduction.map(paragraph),
    ...visibleSections(document).flatMap(([name, section]) => renderSection(name, section)),
  ];
  return `${blocks.join('\n\n')}\n`;
}
