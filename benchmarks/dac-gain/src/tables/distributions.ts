// Table 2 and Figure 5: which family of distributions fits a composite's magnitude best.
import { mean } from '@radiograd/experiment';
import { families as candidates, fitDistributions } from '@radiograd/radio/distributions';
import { type Claim, recordTable, type Series } from '@radiograd/report';
import { withCommas } from '@radiograd/study';
import type { Section, StudyRun } from '../section.ts';
import { figurePlan, simulatePlan } from '../signals.ts';
import { claimOver, withSpreads } from '../spread.ts';

/** The composites are fitted in this many batches, which also give the claims their spread. */
const BATCHES = 10;
const DRAWN_FITS = 4;

type Metric = 'rss' | 'kl';

/** A family's scores, batch by batch. */
interface Family extends Record<Metric, number[][]> {
  readonly name: string;
  readonly title: string;
}

const byMean = (families: readonly Family[], metric: Metric): Family[] =>
  families.toSorted((a, b) => mean(a[metric].flat()) - mean(b[metric].flat()));

/** The lowest mean RSS first. */
async function rankFamilies(study: StudyRun): Promise<Family[]> {
  const { samples } = study.size.composites;
  const count = study.size.composites.count / BATCHES;
  const batches = await Promise.all(
    Array.from({ length: BATCHES }, (_, batch) =>
      study.run({ kind: 'distributions', first: batch * count, count, samples }),
    ),
  );
  const families = Object.entries(candidates).map(([name, { title }], family, { length }): Family => {
    const scores = (metric: Metric): number[][] =>
      batches.map((batch) => [...batch[metric]].filter((_, at) => at % length === family));
    return { name, title, rss: scores('rss'), kl: scores('kl') };
  });
  return byMean(families, 'rss');
}

function lowestClaim(families: readonly Family[], metric: Metric): Claim {
  const ranked = byMean(families, metric);
  const own = ranked.findIndex(({ name }) => name === 'gengamma');
  const rival = ranked[own === 0 ? 1 : 0];
  const ratios = ranked[own][metric].map((batch, at) => mean(batch) / mean(rival[metric][at]));
  const claim = `The generalized gamma has the lowest ${metric.toUpperCase()}: its ratio to the best other (${rival.title})`;
  return claimOver(claim, 'below 1', ratios, (ratio) => ratio < 1, 'batches');
}

export const table2: Section = async (study) => {
  const families = await rankFamilies(study);
  const byKl = byMean(families, 'kl');
  const records = families.map((family, place) => ({
    distribution: family.title,
    scipyName: family.name,
    rssRank: place + 1,
    klRank: byKl.indexOf(family) + 1,
    ...withSpreads({ rss: family.rss.flat(), kl: family.kl.flat() }),
  }));
  const { count, samples } = study.size.composites;
  const columns = {
    distribution: 'Distribution',
    rss: { heading: 'RSS', decimals: 5 },
    rssRank: 'Rank',
    kl: { heading: 'KL', decimals: 5 },
    klRank: 'Rank',
  };
  return {
    ...recordTable(`Table 2: fits to the magnitudes of ${withCommas(count)} composites`, records, columns, [
      `The mean and standard deviation. Each fit minimises the RSS on 100 bins of ${withCommas(samples)} samples, scaled to an RMS of 1.`,
    ]),
    claims: [lowestClaim(families, 'rss'), lowestClaim(families, 'kl')],
  };
};

export const figure5: Section = async (study) => {
  const leaders = (await rankFamilies(study)).slice(0, DRAWN_FITS);
  const { recipe, seed } = study.data;
  const signal = simulatePlan(new Float64Array(study.size.composites.samples), figurePlan(recipe), { seed, index: 0 });
  const { histogram, fits } = fitDistributions(signal);
  const drawn = leaders.flatMap((leader) => fits.filter(({ name }) => name === leader.name));
  const x = histogram.centres;
  const seriesOf = (style: Series['style']): Series[] => [
    { style, x, y: histogram.densities },
    ...drawn.map(({ title, densities }): Series => ({ name: title, style: 'curve', x, y: densities })),
  ];
  const axis = { label: 'Magnitude over its RMS' };
  const panels = [
    { x: axis, y: { label: 'Density' }, series: seriesOf('bars') },
    { x: axis, y: { label: 'Density', log: true, range: [1e-5, 1] as const }, series: seriesOf('dots') },
  ];
  return {
    records: Array.from(x, (magnitude, bin) => ({
      magnitude,
      simulated: histogram.densities[bin],
      ...Object.fromEntries(drawn.map(({ name, densities }) => [name, densities[bin]])),
    })),
    figure: {
      title: "Figure 5: Table 2's four best families, fitted to Figure 4's composite",
      panels,
      notes: ['The simulation is in grey. The logarithmic scale shows the tail, which decides the gain.'],
    },
  };
};
