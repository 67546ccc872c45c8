export * from './csv.ts';
export * from './disk/cache.ts';
export * from './disk/outputs.ts';
export * from './disk/read.ts';
export * from './disk/write.ts';
export * from './npy.ts';
export * from './safetensors.ts';
export * from './tables/index.ts';
