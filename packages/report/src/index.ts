export { type Cell, type Estimate, formatCell, type ResultColumn, type ResultTable } from './result-table.ts';
export { type Claim, claimsTable, type StudyResult, type StudyTable } from './study.ts';
export { printable, renderTerminal } from './terminal.ts';
