import type { VNode } from 'preact';
import * as messages from '../../../text/messages/help.ts';
import { RichText } from '../../ui/rich-text.tsx';
import { KeyTable, type KeyRow } from './key-table.tsx';

const KEYS: readonly KeyRow[] = [
  [['1–9', '0'], messages.toType],
  [[messages.keyEnter], messages.toGuess],
  [[messages.keyBackspace], messages.toErase],
  [[messages.keyDelete], messages.toClear],
  [['←', '→'], messages.toMove],
  [['↑', '↓', messages.keySpace], messages.toSelect],
  [['C'], messages.toCopy],
  [['F'], messages.toFill],
  [['H'], messages.toHold],
  [['X'], messages.toCross],
  [['I', 'U'], messages.toHint],
  [['N'], messages.toStartAgain],
];

export function ClassicHelp(): VNode {
  return (
    <section class="card prose">
      <h2>{messages.classicTitle()}</h2>
      <p>{messages.classicIntro()}</p>
      <ol>
        <li>{messages.pickColor()}</li>
        <li>{messages.tapHoles()}</li>
        <li>{messages.pressGuess()}</li>
      </ol>
      <h3>{messages.quickerTitle()}</h3>
      <ul>
        <li>
          <RichText text={messages.dragging()} />
        </li>
        <li>
          <RichText text={messages.quickFill()} />
        </li>
        <li>
          <RichText text={messages.copyAndFill()} />
        </li>
        <li>
          <RichText text={messages.holdAndCross()} />
        </li>
      </ul>
      <KeyTable title={messages.classicKeys()} rows={KEYS} />
    </section>
  );
}
