// What stands below a puzzle's board: its tools, or once it is solved, its result.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { publicAddress } from '../../../play/public-address.ts';
import { explainAddressOf, playAddress } from '../../../play/puzzles/address.ts';
import type { PuzzleAction, PuzzleScreen, PuzzleView } from '../../../play/puzzles/puzzle.ts';
import { COURSE } from '../../../puzzles/course.ts';
import { formatClue } from '../../../rules/clue.ts';
import { countEmpty } from '../../../rules/entry.ts';
import { formatDuration } from '../../../text/format.ts';
import { cross, more } from '../../../text/messages/classic-page.ts';
import { share } from '../../../text/messages/ending.ts';
import * as game from '../../../text/messages/game-page.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { describeEffort, sharePuzzleResult } from '../../../text/puzzles.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ShareButton } from '../../ui/ending/share-button.tsx';
import { Icon } from '../../ui/icon.tsx';

interface Props {
  view: PuzzleView;
  screen: PuzzleScreen;
  send: (action: PuzzleAction) => void;
}

/** The clues can be typed in anywhere. A link is added only if a friend could open it. */
function invitationTo(screen: PuzzleScreen): string[] {
  const app = publicAddress(location.href);
  const link = app ? [`${app}#/${playAddress(screen)}`] : [];
  return [messages.shareInvitation(screen.board), screen.clues.map(formatClue).join(' '), ...link];
}

export function PuzzleTools({
  view,
  screen,
  send,
  isCrossing,
  onCross,
}: Props & { isCrossing: boolean; onCross: () => void }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  function choose(type: 'check-marks' | 'clear' | 'next'): void {
    setIsOpen(false);
    send({ type });
  }
  return (
    <div class="puzzle-tools">
      <button class="button" onClick={() => send({ type: 'hint' })}>
        <Icon name="hint" /> {game.hint()}
      </button>
      <button class="button" aria-disabled={!screen.canUndo} onClick={() => send({ type: 'undo' })}>
        <Icon name="undo" /> {game.undo()}
      </button>
      <button class="button" aria-pressed={isCrossing} onClick={onCross}>
        <Icon name="cross" /> {cross()}
      </button>
      <button class="button" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <Icon name="more" /> {more()}
      </button>
      <button
        class={countEmpty(screen.entry) === 0 ? 'button answer primary' : 'button answer'}
        onClick={() => send({ type: 'answer' })}
      >
        {messages.answer()}
      </button>
      {isOpen && (
        <Dialog title={more()} name="puzzle-more" onClose={() => setIsOpen(false)}>
          <button class="button" onClick={() => choose('check-marks')}>
            {messages.checkMarks()}
          </button>
          <button class="button" onClick={() => choose('clear')}>
            {messages.clearMarks()}
          </button>
          {view.source.kind === 'grade' && (
            <button class="button" onClick={() => choose('next')}>
              {messages.skip()}
            </button>
          )}
          <ShareButton lines={invitationTo(screen)}>{messages.sharePuzzle()}</ShareButton>
          <a class="button" href="#/puzzles">
            {messages.toPuzzles()}
          </a>
        </Dialog>
      )}
    </div>
  );
}

function GoOn({ view: { source, lesson }, send }: Omit<Props, 'screen'>): VNode {
  if (source.kind === 'grade') {
    return (
      <button class="button primary" onClick={() => send({ type: 'next' })}>
        {messages.next()}
      </button>
    );
  }
  const hasNextLesson = lesson !== null && lesson.number < COURSE.length;
  return (
    <a class="button primary" href={hasNextLesson ? `#/puzzles?lesson=${lesson.number + 1}` : '#/puzzles'}>
      {hasNextLesson ? messages.nextLesson() : messages.toPuzzles()}
    </a>
  );
}

export function PuzzleResult({ view, screen, send }: Props): VNode {
  const app = publicAddress(location.href);
  const daily = [...sharePuzzleResult(screen, view.streak), ...(app ? [`${app}#/puzzles?daily`] : [])];
  return (
    <section class="puzzle-result" aria-labelledby="solved">
      <h2 id="solved" data-result>
        {messages.solved()} {!view.lesson && <span>{formatDuration(screen.elapsed)}</span>}
      </h2>
      {!view.lesson && <p>{describeEffort(screen, view.streak)}</p>}
      <div class="actions">
        <GoOn view={view} send={send} />
        <a class="button" href={`#/${explainAddressOf(screen)}`}>
          {messages.explain()}
        </a>
        {view.lesson ? (
          <button class="button" onClick={() => send({ type: 'restart' })}>
            {messages.again()}
          </button>
        ) : (
          <ShareButton lines={screen.day ? daily : invitationTo(screen)}>{share()}</ShareButton>
        )}
      </div>
    </section>
  );
}
