import { printable } from './printable.ts';

/** Text that stays text in HTML and SVG, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const FONT = "system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif";
