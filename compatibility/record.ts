// Records the fixtures from a built release. See README.md in this folder.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FIXTURES, parseLines, runCommand, runProgram, withStoredData } from './build.ts';
import { recordBrowser } from './record-browser.ts';
import { recordTerminal } from './record-terminal.ts';
import { LAST_CODE, SCENARIOS } from './scenarios.ts';

const STORED = join(FIXTURES, 'stored');

async function recordCommands(dist) {
  const lines = [];
  for (const [scenario, commands] of Object.entries(SCENARIOS)) {
    await withStoredData(async (folder) => {
      let code;
      for (const command of commands) {
        const args = [...command.args.map((arg) => arg.replace(LAST_CODE, code)), '--json'];
        const { status, stdout } = await runCommand(dist, folder, { ...command, args });
        const output = parseLines(stdout);
        code = output.findLast((screen) => screen.code)?.code ?? code;
        lines.push(`${JSON.stringify({ scenario, ...command, args, status, output })}\n`);
      }
    });
  }
  writeFileSync(join(FIXTURES, 'commands.jsonl'), lines.join(''));
}

// In this order, because the commands and the program open the stored data.
const PARTS = {
  terminal(dist) {
    for (const old of ['terminal-home', 'checkpoint.json']) rmSync(join(STORED, old), { recursive: true, force: true });
    return recordTerminal(dist, STORED);
  },
  browser: (dist) => recordBrowser(dist, STORED),
  commands: recordCommands,
  program: async (dist) => writeFileSync(join(FIXTURES, 'program.jsonl'), await runProgram(dist)),
};

const [release, ...chosen] = process.argv.slice(2);
if (!release || !chosen.every((part) => part in PARTS)) {
  console.error(`Usage: npx tsx compatibility/record.ts BUILT_RELEASE [${Object.keys(PARTS).join('] [')}]`);
  process.exit(2);
}
mkdirSync(STORED, { recursive: true });
for (const [part, record] of Object.entries(PARTS)) {
  if (chosen.length > 0 && !chosen.includes(part)) continue;
  await record(resolve(release, 'dist'));
  console.log(`Recorded: ${part}.`);
}
