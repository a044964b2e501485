import type { Command } from 'commander';
import * as messages from '../../text/messages/terminal-solver.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { examples } from '../options.ts';
import { tabulateFigures } from '../tables.ts';
import { refusalError } from '../solver-errors.ts';

interface VerifyOptions {
  json?: boolean;
}

async function runVerify(path: string, { json }: VerifyOptions): Promise<void> {
  const { verify } = await import('../../solver/verify.ts');
  const { readJson } = await import('../read-json.ts');
  const result = verify(await readJson(path));
  if (!result.ok) throw refusalError(result.error);
  const lines = [messages.verified(), ...tabulateFigures(result.value)];
  console.log(json ? JSON.stringify(result.value) : lines.join('\n'));
}

export function declareCommand(command: Command): void {
  command
    .description(usage.verify())
    .argument('<file>', usage.verifyFile())
    .option('--json', usage.json())
    .addHelpText('after', examples(['verify 4x8.json', usage.verifyExample()]))
    .action(runVerify);
}
