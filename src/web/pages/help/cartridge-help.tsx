import type { VNode } from 'preact';
import * as messages from '../../../text/messages/help.ts';
import { RichText } from '../../ui/rich-text.tsx';
import { KeyTable, type KeyRow } from './key-table.tsx';

const KEYS: readonly KeyRow[] = [
  [['0–9'], messages.toPressPad],
  [[messages.keyEnter, '#'], messages.toEnter],
  [['*', messages.keySpace, '←', '→'], messages.toMoveCursor],
  [[messages.keyBackspace], messages.toEraseDigit],
  [['G', 'R'], messages.toSelectOrReset],
  [['V', 'B'], messages.toSetDifficulty],
  [['T'], messages.toSetTv],
  [['I', 'U'], messages.toHintOrReview],
];

export function NimHelp(): VNode {
  return (
    <section class="card prose">
      <h2>{messages.nimTitle()}</h2>
      <p>{messages.nimIntro()}</p>
      <p>{messages.nimSetup()}</p>
    </section>
  );
}

export function CartridgeHelp(): VNode {
  return (
    <section class="card prose">
      <h2>{messages.cartridgeTitle()}</h2>
      <p>{messages.cartridgeIntro()}</p>
      <h3>{messages.numbersTitle()}</h3>
      <p>{messages.numbersIntro()}</p>
      <ul>
        <li>
          <RichText text={messages.solo()} />
        </li>
        <li>
          <RichText text={messages.race()} />
        </li>
        <li>
          <RichText text={messages.duel()} />
        </li>
      </ul>
      <KeyTable title={messages.cartridgeKeys()} rows={KEYS}>
        <p>{messages.twoKeypads()}</p>
      </KeyTable>
    </section>
  );
}
