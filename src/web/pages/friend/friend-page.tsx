import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DEFAULT_GUESSES, MAX_GUESSES } from '../../../games/classic/game.ts';
import { sharedAddress } from '../../../play/shared-games.ts';
import { readShareCode } from '../../../records/share-code.ts';
import { LEVELS } from '../../../rules/board.ts';
import { parseCode } from '../../../rules/parse-code.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/friend.ts';
import { explainShare } from '../../../text/sharing.ts';
import { Frame } from '../../ui/frame.tsx';
import { BoardFields, NumberMenu } from '../../ui/board-fields.tsx';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';
import { ShareLinks } from '../../ui/share.tsx';

const PLAIN_RULES = { strict: false, adversary: false, digits: false, race: false, guesses: [] };

function SetCode(): VNode {
  const [board, setBoard] = useState(LEVELS.beginner);
  const [limit, setLimit] = useState(DEFAULT_GUESSES);
  const [text, setText] = useState('');
  const [isAsked, setIsAsked] = useState(false);
  const secret = parseCode(text, board);

  function submit(): string | null {
    setIsAsked(secret.ok);
    return secret.ok ? null : explainInput(secret.error);
  }

  return (
    <section class="card stack-of-fields">
      <h2>{messages.setCode()}</h2>
      <Form action={messages.makeLink()} onSubmit={submit}>
        <CodeField label={messages.yourSecret()} board={board} text={text} onChange={setText} />
        <details>
          <summary>{messages.changeBoard()}</summary>
          <div class="stack-of-fields">
            <BoardFields board={board} onChange={setBoard}>
              <NumberMenu label={app.guesses()} value={limit} least={1} most={MAX_GUESSES} onChange={setLimit} />
            </BoardFields>
          </div>
        </details>
      </Form>
      {isAsked && secret.ok && <ShareLinks game={{ ...PLAIN_RULES, board, limit, secret: secret.value }} />}
    </section>
  );
}

function OpenCode(): VNode {
  const [text, setText] = useState('');

  function submit(): string | null {
    const game = readShareCode(text);
    if (!game.ok) return explainShare(game.error);
    location.hash = `#/${sharedAddress(game.value)}`;
    return null;
  }

  return (
    <section class="card stack-of-fields">
      <h2>{messages.openCode()}</h2>
      <Form action={messages.open()} onSubmit={submit}>
        <label class="field">
          {messages.codeOrLink()}
          <input
            type="text"
            autocomplete="off"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
      </Form>
    </section>
  );
}

export function FriendPage(): VNode {
  return (
    <Frame title={messages.title()} kind="sheet">
      <SetCode />
      <OpenCode />
    </Frame>
  );
}
