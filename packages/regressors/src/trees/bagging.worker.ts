import { serveJobs } from '@radiograd/core';
import { growBaggedTree } from './bagging.ts';

serveJobs(growBaggedTree);
