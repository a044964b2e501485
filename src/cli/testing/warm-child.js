// Runs the built command once for each message, as if it had been started so. See warm-command.ts.
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';

const PIPE_BYTES = 65_536;
const [node, , cli] = process.argv;
const ownEnv = { ...process.env };
let runs = 0;

function* inChunks(bytes) {
  for (let at = 0; at < bytes.length; at += PIPE_BYTES) yield bytes.subarray(at, at + PIPE_BYTES);
}

process.on('message', async ({ args, input, env, cwd }) => {
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    process[name].removeAllListeners('error').write = (text) => ((printed[name] += text), true);
  }
  Object.defineProperty(process, 'stdin', { value: Readable.from(inChunks(Buffer.from(input))), configurable: true });
  Object.assign(process, { argv: [node, cli, ...args], env: { ...ownEnv, ...env }, exitCode: 0 });
  process.chdir(cwd);

  // The command is over when a process of its own would end: when nothing is left to wait for.
  process.channel.unref();
  await Promise.all([import(`${pathToFileURL(cli).href}?run=${++runs}`), once(process, 'beforeExit')]);
  process.channel.ref();
  // Windows cannot remove a folder that is in use.
  process.chdir(import.meta.dirname);
  process.send({ status: process.exitCode, ...printed });
});
