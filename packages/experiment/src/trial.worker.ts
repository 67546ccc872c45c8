import { serveJobs } from '@radiograd/core';
import { runTrial } from './trial.ts';

serveJobs(runTrial);
