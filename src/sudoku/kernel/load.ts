// The kernel in whichever form the runtime allows, set up on first use.

import { BINARY, SHIFT } from './binary.js';
import { useMemory } from './machine.js';
import { MEMORY_BYTES, TEXT } from './memory.js';
import { advance, readGrid, writeSolution } from './program.js';

interface Program {
  readonly advance: typeof advance;
  readonly readGrid: typeof readGrid;
  readonly writeSolution: typeof writeSolution;
  readonly memory: { readonly buffer: ArrayBuffer };
}

export interface Kernel {
  readonly program: Program;
  readonly ints: Int32Array;
  readonly text: Uint8Array;
  readonly encoder: TextEncoder;
  readonly decoder: TextDecoder;
}

let kernel: Kernel | undefined;

export function loadKernel(): Kernel {
  if (kernel) return kernel;
  const program = loadProgram();
  const { buffer } = program.memory;
  return (kernel = {
    program,
    ints: new Int32Array(buffer),
    text: new Uint8Array(buffer, TEXT, 81),
    encoder: new TextEncoder(),
    decoder: new TextDecoder(),
  });
}

function loadProgram(): Program {
  try {
    const bytes = Uint8Array.from(BINARY, (character) => character.charCodeAt(0) - SHIFT);
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Program;
  } catch {
    // A page's security policy may refuse WebAssembly, and an old browser its vector instructions.
    const buffer = new ArrayBuffer(MEMORY_BYTES);
    useMemory(buffer);
    return { advance, readGrid, writeSolution, memory: { buffer } };
  }
}
