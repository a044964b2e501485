import { expect, test } from 'vitest';
import { readClassicAddress } from './classic-address.ts';
import { readNotationOptions } from './notation-address.ts';

function saveNameOf(query) {
  const read = readNotationOptions({ page: 'classic', options: new URLSearchParams(query) });
  const game = read.ok ? readClassicAddress(read.value.options, read.value.notation) : read;
  return game.ok ? game.value.saveName : game.error.code;
}

test.each([
  ['preset=Bulls+and+Cows&pegs=digits', 'classic?board=4x10&no-repeats=true'],
  ['preset=5x8&marks=AB', 'classic?board=5x8&guesses=12&marks=ab'],
  ['palette=red,pink,blank&secret=pink,r,r,blank', 'classic?board=4x3&palette=red%2Cpink%2Cblank&secret=2113'],
])('%s is saved as %s, which is its address too', (query, name) => {
  expect([saveNameOf(query), saveNameOf(name.split('?')[1])]).toEqual([name, name]);
});

test.each([
  ['preset=chess', 'bad-preset'],
  ['preset=5x8&level=advanced', 'preset-and-board'],
  ['marks=ab&marks=plus-minus', 'repeated-option'],
  ['level=advanced&palette=red,blue', 'palette-too-short'],
  ['pegs=4', 'bad-pegs'],
])('%s is refused as %s', (query, code) => {
  expect(saveNameOf(query)).toBe(code);
});
