// Keeps the position in the address. Each change of the rows is a step in the browser's history, so Back walks up.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { AnalysisSetup, AnalysisView } from '../../../play/analysis.ts';
import { analysisAddress } from '../../../play/saves/analysis-address.ts';
import { formatClue } from '../../../rules/clue.ts';
import { rewriteAddress, type Address, type Visit } from '../../platform/address.ts';
import { useWayBack } from '../../platform/use-way-back.ts';

type Kept = Pick<AnalysisSetup, 'saveName'>;

/** The entries that this page wrote name the save, if any, to which their changes go. */
interface SolverVisit extends Visit {
  readonly solver?: Kept;
}

/** The way back from Help makes a new entry, which has lost that name. */
let lastShown: (Kept & { readonly href: string }) | undefined;

/** An entry that this page wrote shows the rows of its address, whatever has been saved since. */
export function resumeVisit(setup: AnalysisSetup, { text, isFreshVisit }: Address): AnalysisSetup {
  const kept =
    (history.state as SolverVisit | null)?.solver ?? (!isFreshVisit && lastShown?.href === text && lastShown);
  return kept ? { ...setup, saveName: kept.saveName, clues: setup.clues ?? [] } : { ...setup, isFreshVisit };
}

/** `view` has the game's own notation, and not the player's. */
export function usePositionAddress(view: AnalysisView, saveName: string | null): void {
  const href = `#/${analysisAddress(view)}`;
  const rows = view.clues.map(formatClue).join();
  const shownRows = useRef(rows);
  useWayBack(saveName ?? '', { href, topic: 'coach' });

  useLayoutEffect(() => {
    const visit: SolverVisit = { solver: { saveName } };
    const address = `#/${analysisAddress(view, { isExplicit: false })}`;
    rewriteAddress(address, visit, rows === shownRows.current ? 'replaceState' : 'pushState');
    shownRows.current = rows;
    lastShown = { href, saveName };
  }, [href]);
}
