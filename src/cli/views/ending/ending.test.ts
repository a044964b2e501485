import { expect, it } from 'vitest';
import { run, scratchFolder } from '../../testing/command.ts';
import { play, press } from '../../testing/play.ts';

const json = async (env, ...args) => JSON.parse((await run([...args, '--json'], '', env)).stdout);

it('sends a challenge from the ending, and shows the result that comes back beside the first game', async () => {
  const [ann, bob] = [{ CODEBREAKER_HOME: scratchFolder() }, { CODEBREAKER_HOME: scratchFolder() }];
  const first = await play('classic --secret 3456', ann);
  await press(first, '1122\r3456\r', /Par ~?4\.3 +Accuracy ~?\d+[^]*F beat my 2/);
  await press(first, 'f', /Beat my 2![^]*codebreaker open/);

  const second = await play(`open ${(await json(ann, 'share')).challenge.code}`, bob);
  await press(second, '3456\r', /You win![^]*F to send the result[^]*F send result/);
  await press(second, 'v', /You +Winner.*Your friend[^]*1 guess .*2 guesses/);

  expect(await json(ann, 'open', (await json(bob, 'share')).reply.address)).toMatchObject({
    secret: '3456',
    own: 'challenge',
    verdict: { winner: 'reply', by: 'guesses' },
    challenge: { status: 'won', rows: [{ guess: '1122' }, { guess: '3456' }] },
    reply: { status: 'won', rows: [{ guess: '3456' }] },
  });
});
