import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Notice } from '../components/panel.tsx';
import { useLatest, useWorker } from '../use-worker.ts';
import type { DroppedTable, TableReader } from './read-table.worker.ts';

export type { DroppedTable };

type TableListener = (dropped: DroppedTable) => void;

/** A component of its own, so that the reader's worker starts only once there is a file. */
function Reading({ file, onTable }: { file: File; onTable: TableListener }): JSX.Element {
  const reader = useWorker<TableReader>(new URL('./read-table.worker.ts', import.meta.url));
  const { value, error, busy } = useLatest(() => reader.read(file), [file]);
  useEffect(() => value && onTable(value), [value]);
  return busy ? <Notice>Reading {file.name}…</Notice> : <Notice error={error} />;
}

/** Takes a table that is chosen here, or dropped anywhere on the page, and reads it as the command line would. */
export function TableDrop({ onTable }: { onTable: TableListener }): JSX.Element {
  const [file, setFile] = useState<File>();
  const [isDragging, setDragging] = useState(false);
  const take = (files: FileList | null | undefined): void => {
    if (files?.length) setFile(files[0]);
  };
  useEffect(() => {
    const kinds = ['dragover', 'dragleave', 'drop'] as const;
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') take(event.dataTransfer.files);
    }
    for (const kind of kinds) addEventListener(kind, follow);
    return () => {
      for (const kind of kinds) removeEventListener(kind, follow);
    };
  }, []);
  return (
    <>
      <label class={isDragging ? 'drop dragging' : 'drop'}>
        <input
          type="file"
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // Or choosing the same file again, after mending it, would do nothing.
            currentTarget.value = '';
          }}
        />
        <strong>Drop a table, or choose one</strong>
        CSV, JSON, Parquet or npy. It stays on your computer.
      </label>
      {file && <Reading file={file} onTable={onTable} />}
    </>
  );
}
