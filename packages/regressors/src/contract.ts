import type { Matrix, ProgressListener } from '@radiograd/core';
import type { Backend } from '@radiograd/tensor';
import type { z } from 'zod';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

export type StoredArray = Float64Array | Float32Array | Int32Array | Uint8Array;

/** What fitting learned, as plain data: it is saved, and sent between threads, as it is. */
export interface Fitted {
  readonly details: Json;
  readonly arrays: Readonly<Record<string, StoredArray>>;
}

/** Where work runs. The thread count never changes a result. */
export interface Resources {
  readonly backend: Backend;
  readonly threads: number;
  readonly signal?: AbortSignal;
  readonly onProgress?: ProgressListener;
}

export interface FitContext extends Resources {
  readonly seed: number;
}

/** The range that the tuner tries for a setting. It stands in the setting's schema, as `.meta({ search })`. */
export type SearchRange =
  | { readonly low: number; readonly high: number; readonly log?: boolean; readonly integer?: boolean }
  | { readonly choices: readonly Json[] }
  | { readonly length: readonly [shortest: number, longest: number]; readonly each: SearchRange };

/**
 * One kind of model. `x` and `y` are finite, have the same rows (one at least), and may have any number of
 * columns from one.
 */
export interface Regressor<Schema extends z.ZodObject = z.ZodObject, Model extends Fitted = Fitted> {
  /** Each setting with its default, its limits, a description and, if it is tuned, its search range. */
  readonly settings: Schema;
  /**
   * The most training rows that the model fits, and then predicts as many, in about a minute. Only a model whose
   * time grows faster than its rows has this; a comparison trains it on a subsample of a larger table.
   */
  affordableRows?(columns: number): number;
  fit(settings: z.output<Schema>, x: Matrix, y: Matrix, context: FitContext): Promise<Model>;
  predict(model: Model, x: Matrix, resources: Resources): Promise<Matrix>;
}
