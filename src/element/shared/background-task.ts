// Slow work for an element, such as making a board: one piece at a time, and the newest one wins.

export class BackgroundTask {
  private running: AbortController | undefined;

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  cancel(): void {
    this.running?.abort();
    this.running = undefined;
  }

  /** Starts `work` in place of any in progress. If it is cancelled, neither callback is called. */
  run<Result>(
    work: (options: { signal: AbortSignal }) => Promise<Result>,
    onResult: (result: Result) => void,
    onError: (error: unknown) => void = reportError,
  ): void {
    this.cancel();
    const { signal } = (this.running = new AbortController());
    const unlessCancelled =
      <Value>(callback: (value: Value) => void) =>
      (value: Value): void => {
        if (signal.aborted) return;
        this.running = undefined;
        callback(value);
      };
    work({ signal }).then(unlessCancelled(onResult), unlessCancelled(onError));
  }
}
