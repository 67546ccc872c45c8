/** A file's bytes, read in parts so that a large one need not be held whole. */
export interface ByteSource {
  /** For messages. */
  readonly name: string;
  readonly size: number;
  /** The bytes from `start` up to `end`, in a buffer of their own. Both are within the size. */
  read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>>;
}

/** A source for a browser's `File`, or for bytes in memory as `new Blob([bytes])`. */
export function blobSource(name: string, blob: Blob): ByteSource {
  return {
    name,
    size: blob.size,
    read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
  };
}
