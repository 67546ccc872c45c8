import { serveJobs } from '@radiograd/core';
import { predictAlone } from './predict.ts';

serveJobs(predictAlone);
