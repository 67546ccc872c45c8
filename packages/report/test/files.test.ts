import { parseHTML } from 'linkedom';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { reportFiles } from '../src/files.ts';
import { studyDocument } from '../src/index.ts';

const parse = (html) => parseHTML(`<html><body>${html}</body></html>`).document;
const textsOf = (document, selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent);
const tagsOf = (document) => [...document.querySelectorAll(':not(.short)')].map((each) => each.tagName);

function filesWith(text) {
  const series = [{ name: text, style: 'line', x: [1, 2], y: [3, 4] }];
  const figure = { title: text, panels: [{ title: text, x: { label: text }, y: { label: text }, series }] };
  const shown = { title: text, columns: [{ heading: text }], rows: [[text]], notes: [text] };
  return reportFiles({ title: text, introduction: [text], sections: { one: { records: [], shown, figure } } });
}
const plain = filesWith('plain');

test.each([
  '</svg><script>alert(1)</script>',
  '"><img src=x onerror=a()> &amp;',
  'a | b \\| *c* _d_ `e` ~~f~~ \\',
  '[a](b) ![c](d) <e@example.com>',
  'https://example.com www.example.com',
  '# heading #',
  '- item',
  '12. item',
  '---',
  '$& $1 ± 2',
])('%s stays text in HTML, SVG and Markdown', (text) => {
  const files = filesWith(text);
  for (const [name, toHtml, places, count] of [
    ['report.html', String, 'h1, p, section h2, th, td, text', 10],
    ['one.svg', String, 'text', 5],
    ['report.md', marked.parse, 'h1, p, h2, th, td', 6],
  ]) {
    const document = parse(toHtml(files[name]));
    expect(tagsOf(document), name).toEqual(tagsOf(parse(toHtml(plain[name]))));
    expect(
      textsOf(document, places).filter((each) => each === text),
      name,
    ).toHaveLength(count);
  }
});

test('a CSV has every key of any record, and no formula', () => {
  const records = [{ name: '=1+1', score: 0.1 + 0.2 }, JSON.parse('{"name": "a,b", "__proto__": true}')];
  expect(reportFiles({ title: '', introduction: [], sections: { scores: { records } } })['scores.csv']).toBe(
    `name,score,__proto__\n'=1+1,0.30000000000000004,\n"a,b",,true\n`,
  );
});

test("a study's page opens with its claims, ends with its run, and needs nothing else", () => {
  const result = {
    title: 'A paper',
    size: 'Small.',
    settings: { seed: 7 },
    tables: { table1: { records: [{ a: 1 }], shown: { title: 'Table 1', columns: [{ heading: 'a' }], rows: [[1]] } } },
    claims: [
      { claim: 'R² reaches †', paper: 0.927, ours: 0.95, spread: { size: 0.012, of: 'over folds' }, holds: true },
      { claim: 'Joint is best', paper: 1_090_214, ours: 2, holds: false },
    ],
    assumptions: [{ subject: 'Range', choice: '15 dB', chosenToMatch: 'R² of 0.7' }],
  };
  const html = reportFiles(studyDocument(result, { cores: 2 }))['report.html'];
  const page = parse(html);
  expect([...page.querySelectorAll('section')].map(({ id }) => id)).toEqual(['claims', 'table1', 'assumptions', 'run']);
  expect(textsOf(page, '#claims :is(h2, td, p)').join('|')).toContain(
    "The paper's claims: 1 of 2 holds in this run|1|R² reaches †|0.927|0.9500 ± 0.012|yes|2|Joint is best|1090214|2|no|± in claim 1: over folds.|† A constant was chosen",
  );
  expect(textsOf(page, '#assumptions td')).toEqual(['Range', '15 dB', 'R² of 0.7']);
  expect(textsOf(page, '#run td')).toEqual(['seed', '7', 'cores', '2']);
  expect(html).not.toMatch(/<script|<link|src=|href="[^#]/);
});
