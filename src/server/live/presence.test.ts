import { expect, test } from 'vitest';
import { createPresence } from './presence.ts';

test('a process does not believe its own old note that a player is online', () => {
  const written = [];
  const leases = { self: 'p', servingSince: () => 0 };
  const presence = createPresence(
    leases,
    () => 5000,
    (...note) => written.push(note),
  );
  presence.reconcile({ 'left p': 'online' });
  expect([presence.away(['left']), written]).toEqual([{ left: 5000 }, [['left p', '5000']]]);
});
