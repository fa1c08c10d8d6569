// The kernel in whichever form the runtime allows, set up on first use.

import { BINARY } from './binary.js';
import { allocate } from './machine.js';
import { TEXT } from './memory.js';
import { advance, start, strikeDigits, writeSolution } from './program.js';

interface Program {
  readonly start: typeof start;
  readonly strikeDigits: typeof strikeDigits;
  readonly advance: typeof advance;
  readonly writeSolution: typeof writeSolution;
}

export interface Kernel extends Program {
  readonly ints: Int32Array;
  /** The 81 bytes at TEXT. */
  readonly text: Uint8Array;
}

let kernel: Kernel | undefined;

export function loadKernel(): Kernel {
  if (kernel) return kernel;
  try {
    return (kernel = webAssemblyKernel());
  } catch {
    // A page's security policy may refuse WebAssembly, and an old browser its vector instructions.
    return (kernel = javaScriptKernel());
  }
}

export function webAssemblyKernel(): Kernel {
  const bytes = Uint8Array.from(BINARY.match(/../g)!, (byte) => parseInt(byte, 16));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  return kernelOf(exports as unknown as Program, (exports.memory as WebAssembly.Memory).buffer);
}

/** Its memory belongs to the module, so each call puts an end to the kernel of the one before. */
export function javaScriptKernel(): Kernel {
  return kernelOf({ start, strikeDigits, advance, writeSolution }, allocate());
}

function kernelOf(program: Program, memory: ArrayBuffer): Kernel {
  return { ...program, ints: new Int32Array(memory), text: new Uint8Array(memory, TEXT, 81) };
}
