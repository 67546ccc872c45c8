// Other readings of the paper, and other terms for the comparison. Each runs once, from the headline's first seed.
import { recordTable } from '@radiograd/report';
import { errorColumns, estimatesOf, meanErrors, singleEstimatesOf } from '../estimates.ts';
import { equalComputeJobs, networkJob, singleJobs } from '../jobs/list.ts';
import type { Section } from '../section.ts';

export const variants: Section = async (study) => {
  const { size } = study;
  const shortJobs = equalComputeJobs(size);
  const running = Object.entries({
    Joint: estimatesOf(study, networkJob(size)),
    'Joint, ReLU outputs': estimatesOf(study, networkJob(size, { variant: 'relu outputs' })),
    'Joint, estimated labels': estimatesOf(study, networkJob(size, { variant: 'estimated labels' })),
    'Joint, fresh frames': estimatesOf(study, networkJob(size, { variant: 'fresh frames' })),
    Single: singleEstimatesOf(study, singleJobs(size)),
    'Single, equal compute': singleEstimatesOf(study, shortJobs),
  });
  const records = await Promise.all(
    running.map(async ([variant, estimates]) => ({ variant, ...meanErrors(study, [await estimates]) })),
  );
  return recordTable(
    'Variants in the fixed channel: test MSE over all SNRs, one seed',
    records,
    { variant: 'Variant', ...errorColumns },
    [
      'ReLU outputs are what the paper writes. They cannot be negative, as psi and the offsets are in half of the frames.',
      "Estimated labels come from clipped least squares, as in the paper's Algorithm 1. The test still uses the true values.",
      'Fresh frames are simulated anew for every epoch, so none is seen twice.',
      `At equal compute each single network stops after epoch ${shortJobs[0].epochs} of the joint one's ${size.epochs}, so the six cost about what it does.`,
    ],
  );
};
