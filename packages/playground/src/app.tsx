import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useMemo, useState } from 'preact/hooks';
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

/** The view that the address names or, failing that, the first, which the address is then changed to. */
function visit(): { open: View; isMistaken: boolean } {
  const wanted = readHash().view;
  const named = VIEWS.find(({ name }) => name === wanted);
  if (!named) history.replaceState(null, '', `#${VIEWS[0].name}`);
  return { open: named ?? VIEWS[0], isMistaken: !named && wanted !== '' };
}

export function App(): JSX.Element {
  // A view writes its own state without a hashchange. So each one is a new address, and starts the view afresh.
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const count = (): void => setVisits((before) => before + 1);
    addEventListener('hashchange', count);
    return () => removeEventListener('hashchange', count);
  }, []);

  const { open, isMistaken } = useMemo(visit, [visits]);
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
        {isMistaken && <Notice>The link names a view that does not exist.</Notice>}
        <OpenView view={open} />
      </main>
    </>
  );
}
