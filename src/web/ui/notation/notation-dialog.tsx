import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { LEVELS } from '../../../rules/board.ts';
import { symbolOf } from '../../../rules/code.ts';
import { MARK_STYLES, type MarkStyle, type Notation } from '../../../rules/notation.ts';
import { markCaseOf } from '../../../text/format.ts';
import * as messages from '../../../text/messages/notation-page.ts';
import { changeSettings, settings, ShownAs } from '../../platform/settings.ts';
import { Toggle } from '../choices.tsx';
import { Dialog } from '../dialog.tsx';
import { Marks, Pegs } from '../peg.tsx';
import './notation.css';
import { PaletteField } from './palette-field.tsx';

const SAMPLE_MARKS = { black: 1, white: 2 };
const SAMPLE_CODE = Array.from({ length: LEVELS.beginner.colors }, (_, index) => symbolOf(index + 1)).join('');

const nameOf = (marks?: MarkStyle): string =>
  marks ? messages.markStyle({ marks: markCaseOf({ marks }) }) : messages.gamesOwnMarks();

function MarkStyles({ marks, onChange }: Pick<Notation, 'marks'> & { onChange: (to: Notation) => void }): VNode {
  const group = useId();
  // In Chinese, bulls and cows are A and B too.
  const styles = MARK_STYLES.filter((style) => style === MARK_STYLES.find((other) => nameOf(other) === nameOf(style)));
  return (
    <fieldset class="segments mark-styles">
      <legend>{messages.marks()}</legend>
      {[undefined, ...styles].map((style) => (
        <label key={style}>
          <input
            type="radio"
            name={group}
            checked={nameOf(style) === nameOf(marks)}
            onChange={() => onChange({ marks: style })}
          />
          {nameOf(style)}
          {style ? (
            <span aria-hidden="true">
              <ShownAs value={{ marks: style }}>
                <Marks {...SAMPLE_MARKS} />
              </ShownAs>
            </span>
          ) : (
            <small>{messages.gamesOwnMarksDetail()}</small>
          )}
        </label>
      ))}
    </fieldset>
  );
}

/** The player's lasting pegs and marks. Each change is saved at once, and shown in the row at the top. */
export function NotationDialog({ onClose }: { onClose: () => void }): VNode {
  const { notation = {} } = settings.value;
  const change = (to: Notation): void => changeSettings({ notation: { ...notation, ...to } });
  const isDigits = notation.pegs === 'digits';
  return (
    <Dialog title={messages.title()} name="notation-dialog" onClose={onClose}>
      <ShownAs value={notation}>
        <p class="tray notation-sample">
          <Marks {...SAMPLE_MARKS} />
          <Pegs code={SAMPLE_CODE} />
        </p>
      </ShownAs>
      <Toggle
        label={messages.digits()}
        detail={messages.digitsDetail()}
        isOn={isDigits}
        onChange={(isOn) => change({ pegs: isOn ? 'digits' : undefined })}
      />
      {!isDigits && <PaletteField palette={notation.palette} onChange={(palette) => change({ palette })} />}
      <MarkStyles marks={notation.marks} onChange={change} />
    </Dialog>
  );
}
