import type { VNode } from 'preact';
import { streakRule } from '../../../text/messages/days.ts';
import * as reader from '../../../text/messages/help-reader.ts';
import * as messages from '../../../text/messages/help.ts';
import { NotationButton } from '../../ui/notation/notation-button.tsx';
import { RichText } from '../../ui/rich-text.tsx';

export function CoachHelp(): VNode {
  return (
    <section class="card prose">
      <h2>{messages.coachTitle()}</h2>
      <p>
        <RichText text={messages.hints()} />
      </p>
      <p>
        <RichText text={messages.reviews()} />
      </p>
      <p>
        <RichText text={messages.solver()} href="#/solver" /> <RichText text={messages.crack()} href="#/solver?crack" />
      </p>
    </section>
  );
}

export function PuzzlesHelp(): VNode {
  return (
    <section class="card prose">
      <h2>{messages.puzzlesTitle()}</h2>
      <p>
        <RichText text={messages.puzzles()} href="#/puzzles" />
      </p>
      <p>{messages.puzzleTools()}</p>
      <p class="note">{messages.puzzleKeys()}</p>
    </section>
  );
}

export function ReaderHelp(): VNode {
  return (
    <section class="card prose">
      <h2>{reader.title()}</h2>
      <p>
        <RichText text={reader.focusMode()} />
      </p>
      <p>
        <RichText text={reader.browseMode()} />
      </p>
      <p>{reader.digits()}</p>
    </section>
  );
}

export function MoreHelp(): VNode {
  return (
    <>
      <section class="card prose">
        <h2>{messages.moreTitle()}</h2>
        <ul>
          <li>
            <RichText text={messages.daily()} href="#/daily" /> {streakRule()}
          </li>
          <li>
            <RichText text={messages.live()} href="#/live" />
          </li>
          <li>
            <RichText text={messages.friend()} href="#/friend" />
          </li>
          <li>
            <RichText text={messages.custom()} />
          </li>
          <li>
            <RichText text={messages.easyMarks()} />
          </li>
          <li>
            <RichText text={messages.largeBoards()} />
          </li>
        </ul>
      </section>
      <section class="card prose">
        <h2>{messages.notationTitle()}</h2>
        <p>
          <RichText text={messages.bullsAndCows()} href="#/classic?preset=bulls-and-cows" />
        </p>
        <p>{messages.ownNotation()}</p>
        <NotationButton />
      </section>
      <section class="card prose">
        <h2>{messages.savesTitle()}</h2>
        <p>
          <RichText text={messages.saves()} href="#/stats" />
        </p>
      </section>
    </>
  );
}
