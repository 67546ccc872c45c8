/** The build supplies it. */
declare module 'radiograd:workers' {
  /** The text of a function that runs the worker of a given name. */
  export const source: string;
}
