import { FONT } from './markup.ts';

export const PAGE_STYLE = `
body { font: 15px/1.5 ${FONT}; color: #222; background: white; max-width: 960px; margin: 2.5rem auto; padding: 0 1.25rem; }
h1 { font-size: 1.65rem; line-height: 1.25; margin: 0 0 0.75rem; }
h2 { font-size: 1.15rem; line-height: 1.3; margin: 2.75rem 0 0.75rem; break-after: avoid; }
h1, h2, p, li { overflow-wrap: anywhere; }
p { margin: 0.4rem 0; }
a { color: #1a62a3; text-decoration: none; }
a:hover { text-decoration: underline; }
nav ul { columns: 2 22rem; column-gap: 2rem; list-style: none; margin: 0; padding: 0; font-size: 0.9rem; }
nav li { break-inside: avoid; padding: 0.1rem 0; }
figure { margin: 0.75rem 0; break-inside: avoid; overflow-x: auto; }
figure > svg { display: block; max-width: max(100%, 640px); height: auto; }
table { border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.7rem; text-align: left; vertical-align: baseline; border-bottom: 1px solid #e4e4e4; }
th { vertical-align: bottom; border-bottom: 1.5px solid #555; }
tbody tr:hover { background: #f5f7fa; }
.number { text-align: right; }
td.number, .short { white-space: nowrap; }
.spread, .note { color: #5c5c5c; }
.note { font-size: 0.85rem; margin: 0.2rem 0; }
.yes, .no { font-weight: 600; }
.yes { color: #17702e; }
.no { color: #b3261e; }
`;
