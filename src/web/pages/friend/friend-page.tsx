import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { notationOn, storedNotation } from '../../../games/classic/board-notation.ts';
import { DEFAULT_GUESSES, MAX_GUESSES } from '../../../games/classic/game.ts';
import { newSending } from '../../../play/challenge.ts';
import { classicGame } from '../../../play/shared-games.ts';
import { writeAddress, type Invitation } from '../../../records/invitation.ts';
import { writeShareCode } from '../../../records/share-code.ts';
import { LEVELS } from '../../../rules/board.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/friend.ts';
import * as ways from '../../../text/messages/ways.ts';
import { sentMessage } from '../../../text/shared-messages.ts';
import { asTyped } from '../../../text/vocabulary.ts';
import { platform } from '../../platform/platform.ts';
import { ShownAs, useNotation } from '../../platform/settings.ts';
import { ShareButton } from '../../ui/ending/share-button.tsx';
import { Frame } from '../../ui/frame.tsx';
import { BoardFields, NumberMenu } from '../../ui/board-fields.tsx';
import { Toggle } from '../../ui/choices.tsx';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';
import { Links, thisHome } from '../../ui/share.tsx';

function SendCode({ game, sent }: Pick<Invitation, 'game' | 'sent'>): VNode {
  const invitation: Invitation = { kind: 'invitation', game, sent };
  return (
    <>
      <ShareButton name="primary" lines={sentMessage(invitation, thisHome())}>
        {messages.send()}
      </ShareButton>
      {/* The code alone is enough to play, and may have to be copied from a blackboard. */}
      <Links address={writeAddress(invitation)} code={writeShareCode(game)} />
    </>
  );
}

function SetCode(): VNode {
  const [board, setBoard] = useState(LEVELS.beginner);
  const [limit, setLimit] = useState(DEFAULT_GUESSES);
  const [easy, setEasy] = useState(false);
  const [text, setText] = useState('');
  // Each press of the button makes a new game of the secret.
  const [sent, setSent] = useState<string | null>(null);
  // The friend is to see the pegs that were meant.
  const shown = notationOn(board, useNotation());
  const notation = storedNotation(board, shown);
  const secret = parseCode(text, board, asTyped(shown));

  function submit(): string | null {
    setSent(secret.ok ? newSending(platform) : null);
    return secret.ok ? null : explainInput(secret.error, shown);
  }

  return (
    <section class="card stack-of-fields">
      <Form action={messages.makeLink()} onSubmit={submit} isDone={sent !== null && secret.ok}>
        <ShownAs value={shown}>
          <CodeField label={messages.yourSecret()} board={board} text={text} onChange={setText} />
        </ShownAs>
        <details>
          <summary>{messages.changeBoard()}</summary>
          <div class="stack-of-fields">
            <BoardFields board={board} onChange={setBoard}>
              <NumberMenu label={app.guesses()} value={limit} min={1} max={MAX_GUESSES} onChange={setLimit} />
            </BoardFields>
            <Toggle label={ways.easy()} detail={ways.easyDetail()} isOn={easy} onChange={setEasy} />
          </div>
        </details>
      </Form>
      {sent && secret.ok && (
        <SendCode game={classicGame({ board, limit, secret: secret.value, guesses: [], easy, notation })} sent={sent} />
      )}
    </section>
  );
}

export function FriendPage(): VNode {
  return (
    <Frame title={messages.setCode()} kind="sheet">
      <SetCode />
    </Frame>
  );
}
