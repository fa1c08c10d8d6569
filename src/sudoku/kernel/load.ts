// The kernel in whichever form the runtime allows, set up on first use.

import { BINARY, SHIFT } from './binary.js';
import { useMemory } from './machine.js';
import { MEMORY_BYTES } from './memory.js';
import { advance } from './program.js';

interface Kernel {
  readonly advance: typeof advance;
  readonly ints: Int32Array;
}

let kernel: Kernel | undefined;

export function loadKernel(): Kernel {
  try {
    kernel ??= instantiate();
  } catch {
    // A page's security policy may refuse WebAssembly, and an old browser its vector instructions.
    kernel = { advance, ints: useMemory(new Int32Array(MEMORY_BYTES >> 2)) };
  }
  return kernel;
}

function instantiate(): Kernel {
  const bytes = Uint8Array.from(BINARY, (character) => character.charCodeAt(0) - SHIFT);
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const { buffer } = exports.memory as WebAssembly.Memory;
  return { advance: exports.advance as typeof advance, ints: new Int32Array(buffer) };
}
