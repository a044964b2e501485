import { expect, test } from 'vitest';
import { clientOf } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { reachOf } from './reach.ts';

const ipv4 = (address, internal = false) => ({ family: 'IPv4', address, internal });
const interfaces = () => ({
  lo: [ipv4('127.0.0.1', true)],
  docker0: [ipv4('172.17.0.1')],
  unplugged: [ipv4('169.254.3.3')],
  wifi: [{ family: 'IPv6', address: 'fe80::1', internal: false }, ipv4('192.168.1.7')],
});

test.each([
  ['127.0.0.1', true, []],
  ['::1', true, []],
  ['10.0.0.2', false, ['http://10.0.0.2:80/']],
  ['0.0.0.0', false, ['http://192.168.1.7:80/', 'http://172.17.0.1:80/']],
])('a server on %s', (address, isLocalOnly, addresses) => {
  expect(reachOf({ address, port: 80 }, false, interfaces)).toEqual({ isLocalOnly, addresses });
});

test("a caller from afar is told none of the machine's own addresses", async () => {
  expect(reachOf({ address: '0.0.0.0', port: 80 }, true, interfaces)).toEqual({ isLocalOnly: false, addresses: [] });
  const { url } = await serve();
  const reach = async (headers) => (await clientOf(url, headers).call('GET', 'health')).body.reach;
  expect(await reach({})).toEqual({ isLocalOnly: true, addresses: [] });
  for (const headers of [{ 'x-forwarded-for': '10.1.1.1' }, { host: 'games.example.org' }]) {
    expect(await reach(headers)).toEqual({ isLocalOnly: false, addresses: [] });
  }
});
