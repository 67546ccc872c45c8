import { expect, test } from 'vitest';
import { renderTerminal } from '../src/index.ts';

test('text goes left, numbers right, and spreads line up', () => {
  const text = renderTerminal({
    title: 'Scores',
    columns: [{ heading: 'Model' }, { heading: 'R²', decimals: 2 }, { heading: 'MSE' }],
    rows: [
      ['forest', 0.912, { value: 24.567, spread: 3.21 }],
      ['温度', -0.5, { value: 123456.7, spread: 0.123 }],
      ['svr', null, null],
    ],
    notes: ['A note.'],
  });
  expect(text.split('\n')).toEqual([
    'Scores',
    '',
    'Model      R²            MSE',
    '------  -----  -------------',
    'forest   0.91   24.57 ± 3.2',
    '温度    -0.50  123457 ± 0.12',
    'svr         -       -',
    '',
    'A note.',
    '',
  ]);
});

test.each([
  [1.23456e-7, '1.235e-7'],
  [-4.2e31, '-4.200e+31'],
  [9999.7, '10000'],
  [768, '768'],
  [12_687_552, '12687552'],
  [Number.NaN, 'NaN'],
])('%d is shown as %s', (value, shown) => {
  expect(renderTerminal({ columns: [{ heading: '' }], rows: [[value]] }).split('\n')[2]).toBe(shown);
});

test('control characters never reach the terminal', () => {
  const text = 'a\u001b[2J\r\n\u009b\u202eb';
  const lines = renderTerminal({ title: text, columns: [{ heading: text }], rows: [[text]], notes: [text] }).split(
    '\n',
  );
  expect(lines.filter((line) => line === 'a\\u001b[2J\\u000d\\u000a\\u009b\\u202eb')).toHaveLength(4);
});

test('long text wraps to the width, and numbers stay whole', () => {
  const claim = 'The joint network beats every single one on all six';
  const table = { columns: [{ heading: 'Claim' }, { heading: 'Ours' }], rows: [[claim, { value: 2, spread: 1 }]] };
  expect(renderTerminal(table, 30).split('\n')).toEqual([
    'Claim                     Ours',
    '-----------------------  -----',
    'The joint network beats  2 ± 1',
    'every single one on all',
    'six',
    '',
  ]);
});
