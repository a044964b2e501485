import type { ImportReport } from '../play/transfer.ts';
import { count } from './format.ts';

export function describeImport({ games, saves, clashes }: ImportReport): string {
  const added =
    games + saves > 0
      ? `Added ${count(games, 'finished game')} and ${count(saves, 'save')}.`
      : 'There was nothing new in that file.';
  if (clashes === 0) return added;
  const leftOut = `${count(clashes, 'game under way was', 'games under way were')} left out`;
  return `${added} ${leftOut}, because yours would be lost. Finish yours, then import again.`;
}

export function describeExported({ games, saves }: Record<'games' | 'saves', number>, name: string): string {
  return `Wrote ${count(games, 'finished game')} and ${count(saves, 'save')} to ${name}.`;
}

export function explainNotOverwritten(name: string, reason: string): string {
  return `${name} ${reason}, so it is left as it is. Name another file.`;
}

export function explainNotImported(name: string, reason: string): string {
  return `${name} ${reason}. Nothing was imported; give a whole file from "stats export" or the page's Export.`;
}
