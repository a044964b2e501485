import { test } from 'vitest';
import { breakTasks } from '../../../play/testing/controllers.ts';
import { memoryPlatform } from '../../../play/testing/memory-platform.ts';
import { KEY, openScreen } from '../../testing/screen.ts';

const open = (platform) => openScreen((places) => places.crack({ saveName: 'solver' }), platform);

test('own guesses, a conflict, an edited row, a told secret and a pasted clue', async () => {
  const { press, stage } = open();
  await press('g1111\r', 'Type the number of black marks first');
  await press('0\rg11223\r\r', / 2 +! +\(1\)[^]* 1 +! +\(1\)[^]*The marks of rows 1 and 2 cannot both be right/);
  await press(`${KEY.up}0\r`, /▸ 3 +\(3\) +\(3\) +\(4\) +\(5\)[^]*256 codes still fit/);
  await press('n', 'Clear these rows');
  await press('nt2345\r\r', /▸ 3 [^]*I corrected row 2 to 0 black, 1 white/);
  stage.onPaste('white red blue yellow: 4B');
  await press('\r', 'Found in 3 guesses: white, red, blue, yellow');
  await press('i', 'Cracked in 3 guesses');
});

test("without the solver it says why, takes the player's guesses, and Enter tries again", async () => {
  const platform = memoryPlatform();
  const mend = breakTasks(platform, 'no-memory');
  const { press } = open(platform);
  await press('g11220\r', / 1 +\(1\)[^]*refused the memory[^]*Enter try again +G own guess/);
  mend();
  await press('\r', '256 codes still fit');
});
