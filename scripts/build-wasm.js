// Compiles src/solver/assembly to base64 in a module, which loads alike in Node and in any bundler.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const SOURCE = 'src/solver/assembly';
const FLAGS = '-O3 --runtime stub --noAssert --importMemory --enable simd --use abort='.split(' ');

// A module either needs shared memory or refuses it, and most web pages may not have any.
const TARGETS = [
  { file: 'src/solver/wasm.generated.ts', flags: [] },
  { file: 'src/node/wasm.generated.ts', flags: '--enable threads --sharedMemory --maximumMemory 32768'.split(' ') },
];

async function compile(flags) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error, stderr } = await asc.main([`${SOURCE}/index.ts`, '--outFile', 'module.wasm', ...flags], {
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(`${SOURCE} does not compile:\n${stderr}`);
  return Buffer.from(binary).toString('base64');
}

export async function buildWasm() {
  const { version } = createRequire(import.meta.url)('assemblyscript/package.json');
  const sources = readdirSync(SOURCE).map((name) => readFileSync(join(SOURCE, name), 'utf8'));
  for (const { file, flags } of TARGETS) {
    const allFlags = [...FLAGS, ...flags];
    const digest = createHash('sha256')
      .update(JSON.stringify([version, allFlags, sources]))
      .digest('hex');
    const header = `// Made by scripts/build-wasm.js from sources with the digest ${digest}\n`;
    if (existsSync(file) && readFileSync(file, 'utf8').startsWith(header)) continue;
    writeFileSync(file, `${header}export const WASM_BASE64: string = '${await compile(allFlags)}';\n`);
  }
}
