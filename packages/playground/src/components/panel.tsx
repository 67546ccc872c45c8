import type { ComponentChildren, JSX } from 'preact';

interface PanelProps {
  readonly title: string;
  /** A sentence or two on what the reader is seeing. */
  readonly note?: ComponentChildren;
  /** Small controls or figures beside the title. */
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function Panel({ title, note, actions, class: extra = '', children }: PanelProps): JSX.Element {
  return (
    <section class={`panel ${extra}`} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {actions}
      </header>
      {children}
      {note && <p class="note">{note}</p>}
    </section>
  );
}

/** Shows an error or, without one, its children as a remark. With neither it shows nothing. */
export function Notice(props: { error?: Error | string; children?: ComponentChildren }): JSX.Element | null {
  const { error, children } = props;
  if (!error && !children) return null;
  return (
    <p class={error ? 'notice error' : 'notice'} role={error ? 'alert' : 'status'}>
      {error instanceof Error ? error.message : (error ?? children)}
    </p>
  );
}

/** Labelled figures in a row. */
export function Figures({ items }: { items: readonly (readonly [label: string, value: string])[] }): JSX.Element {
  return (
    <dl class="figures">
      {items.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
