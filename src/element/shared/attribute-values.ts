// The last attributes that could be used. A wrong one is named, and costs no game in progress.

import { AttributeError, type Attributes } from './attributes.js';

export class AttributeValues<Value> {
  /** Why the present attributes can't be used, while that is so. */
  problem: AttributeError | undefined;

  /** `value` stands until `read` first succeeds. It must be JSON, by which values are compared. */
  constructor(
    private readonly element: Attributes,
    private readonly read: (element: Attributes) => Value,
    public value: Value,
  ) {
    this.update();
  }

  /** Reads the attributes again, and says whether they now ask for another game. */
  update(): boolean {
    const before = JSON.stringify(this.value);
    try {
      this.value = this.read(this.element);
      this.problem = undefined;
    } catch (error) {
      if (!(error instanceof AttributeError)) throw error;
      this.problem = error;
    }
    return JSON.stringify(this.value) !== before;
  }
}
