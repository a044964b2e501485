import type { Command } from 'commander';
import { symbolOf } from '../../rules/code.ts';
import { colorIdsOf, combineNotations, type Notation } from '../../rules/notation.ts';
import { colorName, describeAnswer, sequence } from '../../text/format.ts';
import { colorKey } from '../../text/messages/terminal-lines.ts';
import * as messages from '../../text/messages/terminal-notation.ts';
import * as usage from '../../text/messages/terminal-usage.ts';
import { notationFrom, withNotation, type NotationOptions } from '../notation-options.ts';
import { examples } from '../options.ts';

interface SettingsOptions extends NotationOptions {
  reset?: boolean;
}

function describe({ pegs, palette, marks }: Notation): string[] {
  const keys = (palette ?? colorIdsOf({})).map((_, index) =>
    colorKey({ digit: symbolOf(index + 1), colorName: colorName(index + 1, { palette }) }),
  );
  return [
    pegs === 'digits' ? messages.pegsAreDigits() : messages.pegsAsGame(),
    messages.paletteIs({ isOwn: Boolean(palette), colorKeys: sequence(keys) }),
    marks
      ? messages.marksAre({ marks, answer: describeAnswer({ black: 1, white: 2 }, { marks }) })
      : messages.marksAsGame(),
  ];
}

async function runSettings(options: SettingsOptions): Promise<void> {
  const given = notationFrom(options);
  const { openSettings } = await import('../../play/settings.ts');
  const { platformForCommand } = await import('../stored.ts');
  const settings = openSettings(platformForCommand({ mustSave: true }));
  if (options.reset || Object.keys(given).length > 0) {
    const { pegs, ...rest } = combineNotations(options.reset ? {} : settings.view().notation, given);
    // Colors are the usual pegs, and must not turn Bulls and Cows into a game of colors.
    settings.send({ type: 'change', to: { notation: pegs === 'digits' ? { pegs, ...rest } : rest } });
  }
  const { notation = {} } = settings.view();
  const { pegs = null, palette = null, marks = null } = notation;
  console.log(options.json ? JSON.stringify({ pegs, palette, marks }) : describe(notation).join('\n'));
}

export function declareCommand(command: Command): void {
  withNotation(command)
    .description(messages.settingsCommand())
    .option('--reset', messages.resetOption())
    .option('--json', usage.json())
    .addHelpText(
      'after',
      examples(
        ['settings', messages.exampleShow()],
        ['settings --palette red,orange,yellow,green,pink,blank', messages.examplePalette()],
        ['settings --pegs digits --marks ab', messages.exampleDigits()],
      ),
    )
    .action(runSettings);
}
