export interface StudySize {
  readonly rows: number;
  /** Samples of the composite signal behind each row's labels. Fewer make the labels noisier. */
  readonly samples: number;
  /** The most epochs. The learning rate decays over this many. */
  readonly epochs: number;
}

export const presets = {
  quick: { rows: 30_000, samples: 16_384, epochs: 100 },
  paper: { rows: 100_000, samples: 262_144, epochs: 300 },
} satisfies Record<string, StudySize>;
