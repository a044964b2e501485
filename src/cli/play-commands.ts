import type { Command } from 'commander';

/** The commands that start a game. Each loads its code only when it runs. */
export function addPlayCommands(program: Command): void {
  void program;
}
