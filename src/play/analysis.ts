// The controller of the analysis board. Its rows are those of crack.ts; to them it adds what the coach makes of them.
import type { RankedGuess, Ranking, Survey } from '../coach/types.ts';
import { sameBoard } from '../rules/board.ts';
import type { Code } from '../rules/code.ts';
import { markStyleOf, type Notation } from '../rules/notation.ts';
import { parseClues, type ParseCluesRefusal } from '../rules/parse-clues.ts';
import { parseCode, type Vocabulary } from '../rules/parse-code.ts';
import { fail, type Result } from '../rules/result.ts';
import { createListeners, DONE, type Controller } from './controller.ts';
import { openCrack, type CrackAction, type CrackEvent, type CrackRefusal } from './crack.ts';
import type { CrackSetup, CrackView } from './crack.ts';
import type { Platform } from './platform.ts';
import { seenBy } from './seen-by.ts';
import { trackTask } from './tasks/tracker.ts';

const TOP = 5;
/** How many codes are listed at first, how many more at each asking, and the most. */
const LISTED = { first: 12, more: 120, most: 1500 };
/** The ranking waits for this. */
const SECONDS_TO_WEIGH = 1;

/** Two views of the same rows. In `crack` the computer guesses and the player marks. */
export const MODES = ['analysis', 'crack'] as const;
export type Mode = (typeof MODES)[number];

export type AnalysisAction =
  | CrackAction
  | { readonly type: 'set-mode'; readonly mode: Mode }
  /** Sets the draft. One that is a whole guess is weighed. */
  | { readonly type: 'type'; readonly text: string }
  /** Adds the draft's clues. */
  | { readonly type: 'enter' }
  | { readonly type: 'list-more' };

export type AnalysisRefusal = CrackRefusal | ParseCluesRefusal | { readonly code: 'needs-marks' };

export interface AnalysisView extends CrackView {
  readonly mode: Mode;
  readonly draft: string;
  /** The draft, if it is a guess and no more. */
  readonly own: Code | null;
  /** Each is null until it has been worked out, and in `crack`. */
  readonly survey: Survey | null;
  readonly ranking: Ranking | null;
  readonly weighed: RankedGuess | null;
  /** Whether the ranking may yet change. */
  readonly isRanking: boolean;
  readonly canListMore: boolean;
}

export type AnalysisController = Controller<AnalysisView, AnalysisAction, CrackEvent, AnalysisRefusal>;

export interface AnalysisSetup extends CrackSetup {
  readonly mode?: Mode;
  readonly draft?: string;
  /** The words in which the player types, if they are not English. */
  readonly vocabulary?: Vocabulary;
}

type Outcome = Result<readonly CrackEvent[], AnalysisRefusal>;

const countExact = (ranking: Ranking | null): number => ranking?.ranking.filter(({ exact }) => exact).length ?? 0;

/** `player` gives the notation of the player's settings, in which the draft is read. */
export function openAnalysis(
  platform: Platform,
  setup: AnalysisSetup,
  player: () => Notation = () => ({}),
): AnalysisController {
  const crack = openCrack(platform, setup);
  const { subscribe, notify } = createListeners();
  const { vocabulary } = setup;
  let { mode = 'analysis', draft = '' } = setup;
  let isInView = true;
  /** What is known of one position. It stays in view while a task starts again. */
  let known = nothingKnown('');

  function nothingKnown(key: string): { key: string; limit: number; survey: Survey | null; ranking: Ranking | null } {
    return { key, limit: LISTED.first, survey: null, ranking: null };
  }

  const surveying = trackTask(platform, 'listCodes', ({ value }) => {
    known.survey = value ?? known.survey;
    notify();
  });
  const weighing = trackTask(platform, 'rank', notify);
  const ranking = trackTask(platform, 'rank', ({ value, progress }) => {
    if (progress && countExact(progress) >= countExact(known.ranking)) known.ranking = progress;
    known.ranking = value ?? known.ranking;
    notify();
  });
  const trackers = [surveying, weighing, ranking];

  function ownGuess(): Code | null {
    const { board, notation } = seenBy(crack.view(), player());
    const guess = parseCode(draft, board, { ...notation, vocabulary });
    return guess.ok ? guess.value : null;
  }

  function work(): void {
    const { board, clues, easy, possibleOnly, offer } = crack.view();
    const key = JSON.stringify([board, clues, easy, possibleOnly, mode]);
    if (key !== known.key) {
      known = nothingKnown(key);
      for (const { want } of trackers) want(null);
    }
    if (!isInView || mode === 'crack') return trackers.forEach(({ interrupt }) => interrupt());
    surveying.want({ board, clues, easy, limit: known.limit });
    const [request, weigh] = [offer && { board, clues, easy, possibleOnly, best: offer }, ownGuess()];
    weighing.want(request && weigh ? { ...request, top: 1, weigh, seconds: SECONDS_TO_WEIGH } : null);
    ranking.want(request && { ...request, top: TOP });
  }

  function enter(): Outcome {
    if (ownGuess()) return fail({ code: 'needs-marks' });
    const game = crack.view();
    const [chosen, { notation }] = [player().marks, seenBy(game, player())];
    const read = parseClues(
      draft,
      game.board,
      { ...notation, marks: chosen, easy: game.easy, vocabulary },
      notation.marks,
    );
    if (!read.ok) return read;
    const { clues, shown } = read.value;
    const added = clues.length > 0 ? crack.send({ type: 'add-clues', clues }) : DONE;
    // Whoever writes `1A2B` wants to read it, and means a white mark by the `1B` that they write next.
    if (added.ok && !chosen && shown && shown !== markStyleOf(notation))
      crack.send({ type: 'show-as', notation: { marks: shown } });
    return added;
  }

  function act(action: AnalysisAction): Outcome {
    switch (action.type) {
      case 'enter':
        return enter();
      case 'type':
        draft = action.text;
        // Searches take turns, and the player's own question comes first.
        if (ownGuess()) ranking.interrupt();
        return DONE;
      case 'set-mode':
        mode = action.mode;
        return DONE;
      case 'list-more':
        known.limit = Math.min(LISTED.most, known.limit + LISTED.more);
        return DONE;
      default:
        if (action.type === 'in-view') isInView = action.isInView;
        if (action.type === 'retry') for (const { interrupt } of trackers) interrupt();
        return crack.send(action);
    }
  }

  /** The guess as the ranking has it, if it does, so that one guess never has two figures. */
  function weighedGuess(): RankedGuess | null {
    const { value, progress } = weighing.state();
    const weighed = (value ?? progress)?.weighed;
    const ranked = known.ranking?.ranking;
    if (!weighed || !ranked) return weighed ?? null;
    const loss = Math.max(0, weighed.expected - ranked[0]!.expected);
    return ranked.find(({ guess }) => guess === weighed.guess) ?? { ...weighed, loss };
  }

  function view(): AnalysisView {
    const game = crack.view();
    const { survey } = known;
    const states = trackers.map(({ state }) => state());
    return {
      ...game,
      mode,
      draft,
      own: ownGuess(),
      survey,
      ranking: known.ranking,
      weighed: weighedGuess(),
      isRanking: game.isBusy || ranking.state().isRunning,
      canListMore: survey !== null && survey.codes.length < Math.min(survey.remaining, LISTED.most),
      failure: game.failure ?? states.find(({ failure }) => failure)?.failure ?? null,
      isBusy: game.isBusy || states.some(({ isRunning }) => isRunning),
    };
  }

  function send(action: AnalysisAction): Outcome {
    const before = crack.view();
    const outcome = act(action);
    const events = outcome.ok ? outcome.value.map(({ type }) => type) : [];
    const { board, easy } = crack.view();
    // Clues that were refused may be why the rules were changed.
    const startsOver = events.includes('restarted') && sameBoard(board, before.board) && easy === before.easy;
    // A draft of clues is kept until it is entered. A guess goes with the turn that it was for.
    if (startsOver || (events.includes('added') && (action.type === 'enter' || ownGuess()))) draft = '';
    work();
    notify();
    return outcome;
  }

  crack.subscribe(() => {
    work();
    notify();
  });
  work();
  return { view, send, subscribe };
}
