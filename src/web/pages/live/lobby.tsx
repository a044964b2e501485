import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MatchOptions } from '../../../games/match/types.ts';
import { openLobby } from '../../../play/live/lobby.ts';
import { formatMatchCode, matchAddress } from '../../../play/live/match-code.ts';
import { destinationOf } from '../../../play/live/sent.ts';
import { explainLive } from '../../../text/live-news.ts';
import { tryAgain } from '../../../text/messages/app.ts';
import { setCode } from '../../../text/messages/friend.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { moreWays } from '../../../text/messages/ways.ts';
import { explainShare } from '../../../text/sharing.ts';
import { platform } from '../../platform/platform.ts';
import { useController } from '../../platform/use-controller.ts';
import { Confirm } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Frame } from '../../ui/frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { SeatLinks } from '../../ui/seat-links.tsx';
import { NameField, PairChoices, PartyChoice } from './choices.tsx';
import { newSeats, server } from './server.ts';

/** The one place for whatever a friend sent: a match, a code to crack, a challenge or a review. */
function OpenWhatWasSent({ onJoin }: { onJoin: () => void }): VNode {
  const [text, setText] = useState('');

  function submit(): string | null {
    onJoin();
    const read = destinationOf(text);
    if (!read.ok) return read.error.code === 'bad-match-code' ? explainLive(read.error) : explainShare(read.error);
    location.assign(new URL(`#/${read.value.address}`, read.value.server ?? location.href));
    return null;
  }

  return (
    <section class="card join-by-code">
      <h2>{messages.openHeading()}</h2>
      <Form action={messages.open()} onSubmit={submit}>
        <label class="field">
          <span class="visually-hidden">{messages.codeOrLink()}</span>
          <input
            type="text"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            placeholder={messages.codeOrLink()}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
      </Form>
    </section>
  );
}

function WithoutServer(): VNode {
  return (
    <section class="card stack-of-fields">
      <h2>{moreWays()}</h2>
      <p class="actions wide">
        <a class="button" href="#/friend">
          {setCode()}
        </a>
        <a class="button" href="#/cartridge?game=9">
          {messages.oneDevice()}
        </a>
      </p>
    </section>
  );
}

/** With `wanted`, that match is made at once, and takes this page's place in the history. */
export function Lobby({ wanted }: { wanted?: MatchOptions }): VNode {
  const lobby = useController(() => openLobby(platform, server));
  const { trouble, refusal, created, seats, name: given, isBusy } = lobby.view();
  const [name, setName] = useState(given);
  const [forgetting, setForgetting] = useState<string | null>(null);
  const create = (options: MatchOptions): void => void lobby.send({ type: 'create', options, name });

  useLayoutEffect(() => wanted && create(wanted), []);
  useLayoutEffect(() => {
    if (!created) return;
    newSeats.set(created.match, created);
    location[wanted ? 'replace' : 'assign'](`#/${matchAddress(created.match)}`);
  }, [created]);

  if (wanted && !trouble && (isBusy || !refusal)) {
    return (
      <Frame title={messages.title()} kind="sheet" name="live">
        <p class="card">{messages.making()}</p>
      </Frame>
    );
  }

  const forgetButton = ({ match }: { match: string }): VNode => (
    <button
      class="button quiet icon"
      aria-label={messages.forget({ code: formatMatchCode(match) })}
      onClick={() => setForgetting(match)}
    >
      <Icon name="close" />
    </button>
  );
  return (
    <Frame title={messages.title()} kind="sheet" name="live lobby">
      {!trouble && <SeatLinks seats={seats} beside={forgetButton} />}
      <OpenWhatWasSent onJoin={() => lobby.send({ type: 'name', name })} />
      {trouble ? (
        <section class="card stack-of-fields" role="alert">
          <h2>{messages.noServerHeading()}</h2>
          <p>{explainLive(trouble)}</p>
          {trouble.code === 'no-server' ? (
            <p class="note">{messages.runYourOwn({ command: 'codebreaker web --host 0.0.0.0' })}</p>
          ) : (
            <button class="button primary" onClick={() => lobby.send({ type: 'retry' })}>
              {tryAgain()}
            </button>
          )}
        </section>
      ) : (
        <>
          <NameField name={name} onChange={setName} />
          {refusal && (
            <p class="complaint" role="alert" ref={(line) => line?.scrollIntoView({ block: 'nearest' })}>
              {explainLive(refusal)}
            </p>
          )}
          <PartyChoice onChoose={create} />
          <PairChoices onChoose={create} />
        </>
      )}
      <WithoutServer />
      {forgetting && (
        <Confirm
          title={messages.forgetTitle()}
          text={messages.forgetText({ code: formatMatchCode(forgetting) })}
          yes={messages.forgetYes()}
          no={messages.forgetNo()}
          send={({ type }) => {
            if (type === 'confirm') lobby.send({ type: 'forget', match: forgetting });
            setForgetting(null);
          }}
        />
      )}
    </Frame>
  );
}
