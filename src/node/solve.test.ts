import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { solve } from './solve.ts';

/** Solves 4x7 with the built package, in a Node with these flags. Gives the total, or why there is none. */
async function solveIn(flags, { prefix = [], threads = 2 } = {}) {
  const program = `
    import { solve } from '${new URL('../../dist/node.js', import.meta.url)}';
    const solving = solve({ strategy: 'optimal', board: '4x7', possibleOnly: true, threads: ${threads} });
    console.log(await solving.then(({ value }) => String(value.total), (error) => error.reason ?? error));`;
  const [command, ...args] = [...prefix, process.execPath, ...flags, '--input-type=module', '-e', program];
  return (await promisify(execFile)(command, args)).stdout.trim();
}

const TOTAL = '11362';
const FEW_ADDRESSES = ['sh', '-c', 'ulimit -v 4000000 && exec "$@"', 'sh'];

test('without WebAssembly, the error says so', async () => {
  expect(await solveIn(['--jitless'])).toBe('no-webassembly');
});

test.runIf(process.arch === 'x64')('without SIMD, the error says so', async () => {
  expect(await solveIn(['--no-enable-sse4-1'])).toBe('no-simd');
});

test.runIf(process.platform === 'linux')(
  'under ulimit -v, it runs without guard regions, on the threads that fit',
  async () => {
    // A Node that notices the limit leaves out the guard regions by itself.
    expect(await solveIn([], { prefix: FEW_ADDRESSES })).toBeOneOf(['no-memory', TOTAL]);
    expect(await solveIn(['--disable-wasm-trap-handler'], { prefix: FEW_ADDRESSES, threads: 32 })).toBe(TOTAL);
  },
);

test('where threads are forbidden, the main thread solves alone', async () => {
  const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  expect(await solveIn([flag, '--allow-fs-read=*'])).toBe(TOTAL);
});

test('a helper thread that fails does not fail the solve', async () => {
  // Only the build has the file that a helper runs, so every helper that the source starts fails.
  const { value } = await solve({ strategy: 'optimal', board: '4x7', possibleOnly: true, threads: 2 });
  expect(value).toMatchObject({ total: Number(TOTAL), proven: true });
});
