import { serveJobs } from '@radiograd/core';
import { boost } from './boost.ts';

serveJobs(boost);
