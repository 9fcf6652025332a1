/** Compiles src/kernel to WebAssembly, as a module of bytes that any bundler or runtime can load. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';

// Warning 201 is about 64-bit memory, which the kernel does not use.
const FLAGS = '--enable simd --runtime stub --noAssert --disableWarning 201 -o kernel.wasm';
/**
 * 1 MB, which is enough for a block. Once any memory has grown, V8 checks every later use of any
 * typed array for a detached buffer.
 */
const FIRST_PAGES = 16;
/** Engines do not inline WebAssembly's calls, and the compiler's own limit is for tiny functions. */
const INLINED_SIZE = 500;
/** Called seldom, from hot loops whose registers they would take if they were inlined. */
const RARE = [
  '*/grow',
  '*/learn',
  '*/allocate',
  '*/entryOfLongRow',
  '*/drawBiased',
  '*/enterTournament',
  '*/visitLongRow',
];

const optimizer = {
  afterCompile(module) {
    binaryen.setOptimizeLevel(3);
    binaryen.setShrinkLevel(0);
    binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
    binaryen.setOneCallerInlineMaxSize(INLINED_SIZE);
    for (const name of RARE) {
      binaryen.setPassArgument('no-inline', name);
      module.runPasses(['no-inline']);
    }
    module.optimize();
  },
};

const { error } = await asc.main(
  ['src/kernel/index.ts', ...FLAGS.split(' '), '--initialMemory', `${FIRST_PAGES}`],
  {
    stderr: process.stderr,
    transforms: [optimizer],
    writeFile(_name, bytes) {
      const path = 'src/core/solver/kernel.generated.ts';
      const text = `export const KERNEL_BYTES = new Uint8Array([${bytes.join()}]);\n`;
      // Lint may be reading it.
      if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
    },
  },
);
if (error) process.exitCode = 1;
