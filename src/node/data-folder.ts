import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(env: NodeJS.ProcessEnv = process.env): string {
  return env.CODEBREAKER_HOME ? resolve(env.CODEBREAKER_HOME) : envPaths('code-breaker', { suffix: '' }).data;
}
