import { fork } from 'node:child_process';
import { join } from 'node:path';

/**
 * Runs the built command again and again in one process, since loading it takes ten times as long as most commands.
 * What modules remember lasts from run to run, and signals and pipes are not real. `startEnv` is the process's own.
 */
export function openWarmCommand(cli, startEnv = process.env) {
  const [started, idle] = [[], []];

  function start() {
    const options = { env: startEnv, execArgv: [], serialization: 'advanced', stdio: ['ignore', 'ignore', 2, 'ipc'] };
    started.push(fork(join(import.meta.dirname, 'warm-child.js'), [cli], options));
    return started.at(-1);
  }

  function run(args, input, env, cwd = process.cwd()) {
    const child = idle.pop() ?? start();
    return new Promise((resolve, reject) => {
      const fail = (status, signal) => reject(new Error(`${args.join(' ')} ended its process: ${signal ?? status}`));
      child.once('exit', fail).once('message', (result) => {
        idle.push(child.off('exit', fail));
        resolve(result);
      });
      child.send({ args, input, env, cwd });
    });
  }

  return { run, close: () => started.forEach((child) => child.kill('SIGKILL')) };
}
