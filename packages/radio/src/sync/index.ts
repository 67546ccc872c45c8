/** A transmitter's impairments, from a recording of the test frame whose start and carrier are unknown. */
export * from './estimate.ts';
export { parseChannel } from './known-channel.ts';
export * from './network-input.ts';
export * from './test-frame.ts';
