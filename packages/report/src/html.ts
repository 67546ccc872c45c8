import { headingOf, notesOf, type ReportDocument, type Section, visibleSections } from './document.ts';
import type { Figure } from './figure.ts';
import { escapeMarkup } from './markup.ts';
import { PAGE_STYLE } from './page-style.ts';
import { drawFigure } from './plot/svg.ts';
import { type Cell, formatCell, holdsText, type ResultColumn, type ResultTable } from './result-table.ts';

/** A browser would break even a short text, to give a long neighbour more room. */
const LONGEST_UNBROKEN = 16;

function page(title: string, body: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body>
<h1>${escapeMarkup(title)}</h1>
${body.join('\n')}
</body>
</html>
`;
}

function renderCell(cell: Cell, column: ResultColumn): string {
  const text = escapeMarkup(formatCell(cell, column));
  if (typeof cell === 'boolean') return `<span class="${text}">${text}</span>`;
  if (typeof cell === 'string') return cell.length <= LONGEST_UNBROKEN ? `<span class="short">${text}</span>` : text;
  return text.replace(/±.*/, '<span class="spread">$&</span>');
}

function renderTable(table: ResultTable): string {
  const { columns, rows } = table;
  const classes = columns.map((_, at) => (holdsText(table, at) ? '' : ' class="number"'));
  const head = columns.map(({ heading }, at) => `<th${classes[at]}>${escapeMarkup(heading)}</th>`).join('');
  const body = rows.map(
    (row) => `<tr>${row.map((cell, at) => `<td${classes[at]}>${renderCell(cell, columns[at])}</td>`).join('')}</tr>\n`,
  );
  return `<figure><table>\n<thead><tr>${head}</tr></thead>\n<tbody>\n${body.join('')}</tbody>\n</table></figure>`;
}

function renderContents(section: Section): string[] {
  const { shown, figure } = section;
  return [
    ...(figure ? [`<figure>${drawFigure(figure, false)}</figure>`] : []),
    ...(shown ? [renderTable(shown)] : []),
    ...notesOf(section).map((note) => `<p class="note">${escapeMarkup(note)}</p>`),
  ];
}

/** One page that needs no other file, no network and no script. The first section comes before the list of the rest. */
export function renderHtml(document: ReportDocument): string {
  const sections = visibleSections(document).map(([name, section]) => {
    const [id, heading] = [name, headingOf(name, section)].map(escapeMarkup);
    return {
      link: `<li><a href="#${id}">${heading}</a></li>`,
      html: [`<section id="${id}">`, `<h2>${heading}</h2>`, ...renderContents(section), '</section>'].join('\n'),
    };
  });
  const links = sections.slice(1).map(({ link }) => link);
  return page(document.title, [
    ...document.introduction.map((paragraph) => `<p>${escapeMarkup(paragraph)}</p>`),
    ...sections.map(({ html }) => html).toSpliced(1, 0, `<nav><h2>Contents</h2><ul>${links.join('\n')}</ul></nav>`),
  ]);
}

export function renderFigurePage(figure: Figure): string {
  return page(figure.title, renderContents({ records: [], figure }));
}
