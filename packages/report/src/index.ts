export type { Cell, Estimate, ResultColumn, ResultTable } from './result-table.ts';
export { printable, renderTerminal } from './terminal.ts';
