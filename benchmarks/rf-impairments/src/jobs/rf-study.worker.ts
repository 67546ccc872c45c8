import { serveJobs } from '@radiograd/core';
import { runJob } from './run.ts';

serveJobs(runJob);
