/** The byte-level forms of the WebAssembly binary format. */

/** Bytes, nested in any way. Code is built as expressions and flattened once, at the end. */
export type Code = number | readonly Code[];

export function flatten(code: Code, bytes: number[] = []): number[] {
  if (typeof code === 'number') bytes.push(code);
  else for (let index = 0; index < code.length; index++) flatten(code[index], bytes);
  return bytes;
}

/** Unsigned LEB128: seven bits to a byte, with the top bit set on all but the last. */
export function unsigned(value: number): Code {
  return value < 0x80 ? value : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

export function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? value & 0x7f : [(value & 0x7f) | 0x80, signed(value >> 7)];
}

/** Items after their count. */
export function list(items: readonly Code[]): Code {
  return [unsigned(items.length), items];
}

/** Bytes after their count. */
export function sized(code: Code): Code {
  return list(flatten(code));
}

export function text(value: string): Code {
  return list([...new TextEncoder().encode(value)]);
}
