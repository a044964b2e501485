import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { courseProgress, statusOf, todaysPuzzle } from '../../../play/puzzles/progress.ts';
import { gradeSource, puzzleSaveName } from '../../../play/puzzles/source.ts';
import { COURSE } from '../../../puzzles/course.ts';
import { GRADES } from '../../../puzzles/grade.ts';
import { sentences } from '../../../text/format.ts';
import { continueGame } from '../../../text/messages/home.ts';
import * as words from '../../../text/messages/puzzles.ts';
import * as messages from '../../../text/messages/puzzles-page.ts';
import { nameTechnique } from '../../../text/reasons.ts';
import { platform, watchSaves } from '../../platform/platform.ts';
import { Frame } from '../../ui/frame.tsx';
import './menu.css';
import { OwnPuzzle } from './own-puzzle.tsx';

function Course(): VNode {
  const { solved, next } = courseProgress(platform);
  return (
    <section class="card puzzle-door">
      <h2>{messages.courseTitle()}</h2>
      <p>{messages.courseState({ solved: solved.length, lessons: COURSE.length })}</p>
      {next !== null && (
        <a class="button primary" href={`#/puzzles?lesson=${next}`}>
          {messages.courseButton({ lesson: next })}
        </a>
      )}
      <details>
        <summary>{messages.allLessons()}</summary>
        <ol>
          {COURSE.filter(({ isShown }) => isShown).map(({ technique }) => (
            <li key={technique}>
              <span>{nameTechnique(technique)}</span>
              {COURSE.filter((lesson) => lesson.technique === technique).map(({ number, isShown }) => (
                <a
                  key={number}
                  class={solved.includes(number) ? 'button done' : 'button'}
                  href={`#/puzzles?lesson=${number}`}
                  aria-label={messages.lessonLabel({
                    lesson: number,
                    isShown,
                    name: nameTechnique(technique),
                    isSolved: solved.includes(number),
                  })}
                >
                  {messages.lessonLink({ isShown })}
                </a>
              ))}
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}

export function PuzzleMenu(): VNode {
  const [, redraw] = useState({});
  useEffect(() => {
    const stop = new AbortController();
    watchSaves(() => redraw({}), stop.signal);
    return () => stop.abort();
  }, []);
  const { grade, status, streak, openYesterday } = todaysPuzzle(platform);
  return (
    <Frame title={messages.title()} subtitle={messages.pitch()} kind="sheet" name="puzzle-menu">
      <section class="card puzzle-door">
        <h2>{messages.dailyTitle()}</h2>
        <p>{sentences(messages.dailyState({ grade, status }), streak > 1 && words.streak({ days: streak }))}</p>
        <a class={status === 'solved' ? 'button' : 'button primary'} href="#/puzzles?daily">
          {messages.dailyButton({ status })}
        </a>
        {openYesterday && (
          <a class="button yesterday" href={`#/${puzzleSaveName({ kind: 'daily', date: openYesterday })}`}>
            {messages.finishYesterday()}
          </a>
        )}
      </section>
      <Course />
      <section class="card stack-of-fields">
        <h2>{messages.gradesTitle()}</h2>
        <div class="grades">
          {GRADES.map((each) => (
            <a key={each} class="button" href={`#/${puzzleSaveName(gradeSource(each))}`}>
              <b>{each}</b> {words.gradeName({ grade: String(each) })}
              {statusOf(platform, gradeSource(each)) === 'begun' && <small>{continueGame()}</small>}
            </a>
          ))}
        </div>
      </section>
      <section class="card puzzle-door">
        <h2>{messages.worksheetsTitle()}</h2>
        <p>{messages.worksheetsPitch()}</p>
        <a class="button" href="#/worksheet">
          {messages.worksheetsButton()}
        </a>
      </section>
      <OwnPuzzle />
    </Frame>
  );
}
