export interface Backend {
  readonly name: string;
}
