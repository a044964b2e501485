import { expect, test } from './support.ts';

// The solver as a user of the library would bundle it, in a worker that stops when it hears any message.
const WORKER = `
  import { solve, storedStrategy } from 'code-breaker/solver';
  const stopper = new AbortController();
  onmessage = async ({ data: board }) => {
    onmessage = () => stopper.abort();
    const onProgress = ({ stage }) => postMessage({ stage });
    const { value } = await solve({ board, strategy: 'optimal', signal: stopper.signal, onProgress });
    const stored = await storedStrategy(board);
    postMessage({ ...value, storedTotal: stored.total, hasSharedMemory: 'SharedArrayBuffer' in self });
  };`;

let bundle;

test.beforeAll(async () => {
  const plugin = {
    name: 'worker-source',
    resolveId: (id) => (id.endsWith('test-worker') ? `${process.cwd()}/test-worker.js` : null),
    load: (id) => (id.endsWith('test-worker.js') ? WORKER : null),
  };
  const rolldownOptions = { input: 'test-worker', output: { codeSplitting: false } };
  const options = {
    write: false,
    modulePreload: false,
    rolldownOptions,
    lib: { entry: 'test-worker', formats: ['es'] },
  };
  // It is slow to load, and merely listing the tests does not need it.
  const { build } = await import('vite');
  const [{ output }] = await build({ configFile: false, logLevel: 'error', plugins: [plugin], build: options });
  bundle = output[0].code;
});

async function solveInWorker(page, board, { cancel = false } = {}) {
  // A page of its own, so that the app's service worker and headers play no part.
  await page.route('**/solver-test/', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.route('**/solver-test/worker.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: bundle }),
  );
  await page.goto('solver-test/');
  return page.evaluate(
    ([board, cancel]) =>
      new Promise((resolve, reject) => {
        const worker = new Worker('worker.js', { type: 'module' });
        worker.onerror = (event) => reject(new Error(event.message));
        worker.onmessage = ({ data }) => {
          if (data.tree) resolve(data);
          else if (cancel && data.stage === 'proving') worker.postMessage('stop');
        };
        worker.postMessage(board);
      }),
    [board, cancel],
  );
}

test('a browser worker proves the least total, without shared memory', async ({ page }) => {
  const solution = await solveInWorker(page, '4x6');
  expect(solution).toMatchObject({ total: 5625, proven: true, storedTotal: 5625, hasSharedMemory: false });
});

test('a search in a browser worker hears a cancel, and gives a whole strategy', async ({ page }) => {
  const solution = await solveInWorker(page, '4x9', { cancel: true });
  expect(solution).toMatchObject({ codes: 6561, proven: false, stopped: true });
});
