import { expect, test } from 'vitest';
import { LEVELS } from '../../rules/board.ts';
import { classicGame, sharedAddress } from '../shared-games.ts';
import { destinationOf } from './sent.ts';

const address = sharedAddress(classicGame({ board: LEVELS.beginner, limit: 10, secret: '1234', guesses: [] }));

test.each([
  ['k7m p2x', { address: 'live?match=K7MP2X', server: null }],
  ['https://a.example/play/#/live?match=K7MP2X', { address: 'live?match=K7MP2X', server: 'https://a.example/play/' }],
  [`Try this: https://a.example/#/${address}`, { address, server: null }],
])('%j leads to its page', (text, destination) => {
  expect(destinationOf(text).value).toEqual(destination);
});

test.each([
  ['K7M-P2', 'bad-match-code'],
  ['https://a.example/#/live?match=K7', 'bad-match-code'],
  ['https://a.example/#/open?co', 'no-share-code'],
  [`https://a.example/#/${address.slice(0, -1)}`, 'mangled-share-code'],
  ['', 'bad-match-code'],
])('%j is refused as %s', (text, code) => {
  expect(destinationOf(text).error.code).toBe(code);
});
