import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { openCartridge } from '../../../play/cartridge.ts';
import { readCopyOption } from '../../../play/saves/address-options.ts';
import { sharedAddress, toShared } from '../../../play/shared-games.ts';
import { NUMBERS } from '../../../rules/notation.ts';
import { explainAddress } from '../../../text/address.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { promptCartridge } from '../../../text/cartridge.ts';
import { explainFailure } from '../../../text/failures.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { status } from '../../../text/page/status.ts';
import type { PageProps } from '../../platform/address.ts';
import { platform } from '../../platform/platform.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { useController, useNews } from '../../platform/use-controller.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { HintCard } from '../../ui/coach/hint-card.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { Frame } from '../../ui/frame.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Problem } from '../../ui/problem.tsx';
import { announce, StatusLine } from '../../ui/status-line.tsx';
import { readCartridgeAddress, type CartridgeAddress } from '../../../play/saves/cartridge-address.ts';
import './cartridge.css';
import { ConsolePanel } from './console-panel.tsx';
import { commandKey, inputsForEvent, type Send } from './keyboard.ts';
import { Keypad } from './keypad.tsx';
import { tellCartridge } from '../../../text/page/cartridge.ts';
import { Television } from './television.tsx';

function CartridgeGame({ address, isFreshVisit }: { address: CartridgeAddress; isFreshVisit: boolean }): VNode {
  const masksSecret = (): boolean => settings.value.maskSecret;
  const controller = useController(() => openCartridge(platform, { ...address, isFreshVisit, masksSecret }));
  useWayBack(address.saveName, () => controller.view().finished);
  const { screen, finished, hint, tutor, confirmation, isHelped, canUndo } = controller.view();
  const { sound, stellaKeys } = settings.value;
  const [message, setMessage] = useNews(controller, (view) => announce(tellCartridge(view), 'square'));
  const [dialogs, setDialogs] = useState<typeof import('./dialogs.ts')>();
  const [dialog, setDialog] = useState<'chooser' | 'review' | null>(null);

  const send: Send = (inputs) => void controller.send({ type: 'press', inputs });
  const undo = (): void => void controller.send({ type: 'undo' });
  const closeHint = (): void => void controller.send({ type: 'close-hint' });
  const close = (): void => setDialog(null);

  /** A hint in play, and the review after a game. */
  function consult(skipsAhead: boolean): void {
    const shared = finished && toShared(finished);
    if (shared) location.hash = `#/${sharedAddress(shared)}`;
    else if (screen.kind !== 'nim') controller.send({ type: 'hint', skipsAhead });
    else void withDialogs(consultNimTutor);
  }

  /** The dialogs are fetched first: a hint that never arrives must not mark the game. */
  async function withDialogs(open: () => void): Promise<void> {
    const loaded = dialogs ?? (await import('./dialogs.ts').catch(() => null));
    if (!loaded) return setMessage(announce(status(explainFailure('not-loaded'), 'refusal'), 'square'));
    setDialogs(loaded);
    open();
  }

  function consultNimTutor(): void {
    if (controller.view().finished) setDialog('review');
    else controller.send({ type: 'hint' });
  }
  const hasCoach = screen.phase === 'over' || screen.phase === 'play';

  function choose(game: number): void {
    close();
    controller.send({ type: 'choose-game', game });
  }

  useGameKeys((event) => {
    const inputs = inputsForEvent(event, controller.view().screen, stellaKeys);
    if (inputs) return () => send(inputs);
    const key = commandKey(event, stellaKeys);
    if (key === 'escape' && hint) return closeHint;
    return key === 'i' && hasCoach ? () => consult(true) : key === 'u' ? undo : null;
  }, screen.phase === 'over');

  const muteLabel = sound ? messages.mute() : messages.unmute();
  const controls = (
    <>
      <button
        class="button game-menu"
        aria-haspopup="dialog"
        onClick={() => void withDialogs(() => setDialog('chooser'))}
      >
        <Icon name="list" />
        <span>
          <small>{messages.chooseGame()}</small>{' '}
          {messages.gameInMenu({ game: screen.game, name: describeGame(screen.game).name })}
        </span>
      </button>
      <button
        class="button quiet icon mute"
        aria-label={muteLabel}
        title={muteLabel}
        onClick={() => changeSettings({ sound: !sound })}
      >
        <Icon name={sound ? 'sound' : 'mute'} />
      </button>
    </>
  );

  return (
    <Frame title={app.cartridge()} kind="game" name="cartridge" controls={controls}>
      <div class="tv-area">
        <Television screen={screen} send={send} isHelped={isHelped} />
      </div>
      <StatusLine message={message} prompt={promptCartridge(screen, { canTap: true })}>
        <HintCard hint={hint} notation={NUMBERS} send={controller.send} />
      </StatusLine>
      <ConsolePanel screen={screen} send={send} />
      {(['left', 'right'] as const).map((seat) => (
        <Keypad
          key={seat}
          seat={seat}
          screen={screen}
          send={send}
          onCoach={hasCoach ? () => consult(false) : null}
          hintStep={hint?.step}
          onUndo={canUndo ? undo : null}
        />
      ))}
      {tutor && dialogs && (
        <dialogs.NimTutor
          advice={tutor}
          onChoose={(move) => controller.send({ type: 'use-hint', move })}
          onClose={closeHint}
        />
      )}
      {dialog === 'review' && finished && dialogs && <dialogs.NimReview logged={finished} onClose={close} />}
      {dialog === 'chooser' && dialogs && <dialogs.Chooser current={screen.game} onChoose={choose} onClose={close} />}
      {confirmation?.game && (
        <Confirm
          title={messages.endSeriesTitle()}
          text={messages.endSeriesText({ current: screen.game, game: confirmation.game })}
          yes={messages.startGame({ game: confirmation.game })}
          send={controller.send}
        />
      )}
    </Frame>
  );
}

export function CartridgePage({ address }: PageProps): VNode {
  const read = readCopyOption(address, platform.store) ?? readCartridgeAddress(address.options);
  if (read.ok) return <CartridgeGame address={{ options: {}, ...read.value }} isFreshVisit={address.isFreshVisit} />;
  return (
    <Problem title={app.notAGameTitle()} message={explainAddress(read.error, explainInput)}>
      <a class="button primary" href="#/cartridge">
        {app.playTheCartridge()}
      </a>
    </Problem>
  );
}
