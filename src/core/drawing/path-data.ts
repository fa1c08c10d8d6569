// The data of an SVG path, gathered from millions of short moves. Each move takes several times its
// length on the heap while it is a string of its own, so they are joined a batch at a time.

const MOVES_PER_BATCH = 4096;

export class PathData {
  private joined = '';
  private batch: string[] = [];

  add(move: string): void {
    if (this.batch.push(move) < MOVES_PER_BATCH) return;
    this.joined += this.batch.join('');
    this.batch = [];
  }

  get text(): string {
    return this.joined + this.batch.join('');
  }
}
