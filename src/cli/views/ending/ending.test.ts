import { expect, it } from 'vitest';
import { run, scratchFolder } from '../../testing/command.ts';
import { play, press } from '../../testing/play.ts';

const json = async (env, ...args) => JSON.parse((await run([...args, '--json'], '', env)).stdout);

it('sends a challenge from the ending, and shows the result that comes back beside the first game', async () => {
  const [ann, bob] = [{ CODEBREAKER_HOME: scratchFolder() }, { CODEBREAKER_HOME: scratchFolder() }];
  const first = await play('classic --secret 3456', ann);
  await press(first, '1111\r1122\r3345\r3456\r', /Par ~?4\.3 +Accuracy ~?\d+[^]*F beat my 4/);
  // It is too long for one line. The shell or the page may be given it as it stands.
  const shown = await press(first, 'f', /Beat my 4![^]*codebreaker open.* \\ *\n/);
  const copied = /open [^]*beat=\S+/.exec(shown)[0];

  const second = await play(copied, bob);
  await press(second, '3456\r', /You win![^]*F to send the result[^]*F send result/);
  await press(second, 'v', /You +Winner.*Your friend[^]*1 guess .*4 guesses/);

  expect(await json(ann, 'open', (await json(bob, 'share')).reply.address)).toMatchObject({
    secret: '3456',
    own: 'challenge',
    verdict: { winner: 'reply', by: 'guesses' },
    challenge: { status: 'won', rows: ['1111', '1122', '3345', '3456'].map((guess) => ({ guess })) },
    reply: { status: 'won', rows: [{ guess: '3456' }] },
  });
});
