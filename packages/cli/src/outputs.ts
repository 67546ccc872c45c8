export { checkOutputs } from '@radiograd/files';
