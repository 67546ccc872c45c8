import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { Notice } from './components/panel.tsx';
import logo from './logo.svg';
import { lastHashOf, readHash } from './url-hash.ts';
import { useLatest } from './use-worker.ts';
import { VIEWS, type View } from './views/index.ts';

function OpenView({ view }: { view: View }): JSX.Element {
  const { value: module, error: loadError } = useLatest(view.load, []);
  const [renderError] = useErrorBoundary();
  const error: Error | undefined = loadError ?? renderError;
  if (error) return <Notice error={`This view stopped: ${error.message} Reload the page to try again.`} />;
  return module ? <module.View /> : <p class="muted">Loading…</p>;
}

/** The arrow keys move along the tabs, as Tab does. */
function focusNeighbour({ key, currentTarget }: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = currentTarget as HTMLElement;
  const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[key];
  if (neighbour instanceof HTMLElement) neighbour.focus();
}

export function App(): JSX.Element {
  // A view writes its own state without a hashchange. So each one is a new address, and starts the view afresh.
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const count = (): void => setVisits((before) => before + 1);
    addEventListener('hashchange', count);
    return () => removeEventListener('hashchange', count);
  }, []);

  const wanted = readHash().view;
  const open = VIEWS.find(({ name }) => name === wanted) ?? VIEWS[0];
  useEffect(() => {
    document.title = `${open.title} · radiograd playground`;
  }, [open]);

  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width={26} height={26} />
          radiograd <span>playground</span>
        </h1>
        <nav aria-label="Views">
          {VIEWS.map(({ name, title }) => (
            <a
              key={name}
              href={lastHashOf(name)}
              aria-current={name === open.name ? 'page' : undefined}
              onClick={(event) => name === open.name && event.preventDefault()}
              onKeyDown={focusNeighbour}
            >
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main key={visits}>
        {wanted !== '' && wanted !== open.name && <Notice>The link names a view that does not exist.</Notice>}
        <OpenView view={open} />
      </main>
    </>
  );
}
