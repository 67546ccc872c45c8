import { serveJobs } from '@radiograd/core';
import { boost } from './boosting.ts';

serveJobs(boost);
