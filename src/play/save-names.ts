/**
 * Where a game is saved. Each set of options, from an address or a command line, has a save of its own,
 * so that starting one game never displaces another.
 */
export function saveName(game: 'classic' | 'cartridge', options: Record<string, string | number | undefined>): string {
  const given = Object.entries(options).filter(
    (option): option is [string, string | number] => option[1] !== undefined,
  );
  const query = given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).sort();
  return query.length > 0 ? `${game}?${query.join('&')}` : game;
}
