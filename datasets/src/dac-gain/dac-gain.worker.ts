import { serveJobs } from '@radiograd/core';
import { simulateLabels } from './labels.ts';

serveJobs(simulateLabels);
