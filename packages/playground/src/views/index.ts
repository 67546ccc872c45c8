import type { ComponentType } from 'preact';

export interface View {
  /** Its name in the URL. */
  readonly name: string;
  readonly title: string;
  /** A view's code loads when it is first opened. */
  load(): Promise<{ View: ComponentType }>;
}

/** In the order of the page's tabs. The first opens by default. */
export const VIEWS: readonly View[] = [
  { name: 'train', title: 'Train live', load: () => import('./train/index.tsx') },
  { name: 'step', title: 'Inside a step', load: () => import('./step/index.tsx') },
  { name: 'baselines', title: 'Baselines', load: () => import('./baselines/index.tsx') },
  { name: 'gain', title: 'DAC gain', load: () => import('./radio/gain/index.tsx') },
  { name: 'impairments', title: 'Impairments', load: () => import('./radio/impairments/index.tsx') },
];
