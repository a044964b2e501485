import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inputsForKey } from '../../../games/cartridge/shortcuts.ts';
import { openCartridge, type CartridgeSetup } from '../../../play/cartridge.ts';
import { NUMBERS } from '../../../rules/notation.ts';
import { describeScores, promptCartridge } from '../../../text/cartridge.ts';
import { explainFailure } from '../../../text/failures.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { computerIsGentle } from '../../../text/messages/cartridge.ts';
import * as game from '../../../text/messages/game-page.ts';
import { tellCartridge } from '../../../text/page/cartridge.ts';
import { status } from '../../../text/page/status.ts';
import { platform } from '../../platform/platform.ts';
import { settings } from '../../platform/settings.ts';
import { useController, useNews } from '../../platform/use-controller.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { useWayBack } from '../../platform/use-way-back.ts';
import { HintCard } from '../../ui/coach/hint-card.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { useEndingAhead } from '../../ui/ending/lazy-ending.tsx';
import { Frame } from '../../ui/frame.tsx';
import { announce, StatusLine } from '../../ui/status-line.tsx';
import { BarControls } from './bar-controls.tsx';
import { ConsolePanel } from './console-panel.tsx';
import { commandKey, inputsForEvent, type Send } from './keyboard.ts';
import { Keypad } from './keypad.tsx';
import { Result } from './result.tsx';
import { Television } from './television.tsx';
import { usePanel, type Panel } from './use-panel.ts';
import './cartridge.css';

type Dialogs = typeof import('./dialogs.ts');

interface Props extends CartridgeSetup {
  /** Of a replay: the address of the review that it came from. */
  review?: string;
}

export function CartridgeGame({ review, ...setup }: Props): VNode {
  const masksSecret = (): boolean => settings.value.maskSecret;
  const controller = useController(() => openCartridge(platform, { ...setup, masksSecret }));
  const { screen, finished, hint, tutor, confirmation, isHelped, canUndo, isComputerGentle, isReplay } =
    controller.view();
  const topic = screen.kind === 'nim' ? 'nim' : 'cartridge';
  useWayBack(setup.saveName, { finished: () => controller.view().finished, topic });
  const { stellaKeys } = settings.value;
  const [message, setMessage] = useNews(controller, (view) => announce(tellCartridge(view), 'square'));
  const [dialogs, setDialogs] = useState<Dialogs>();
  const [dialog, setDialog] = useState<'chooser' | 'review' | null>(null);

  const [panel, turnTo] = usePanel(screen.phase);
  useEndingAhead(controller.view().hasProgress);

  const send: Send = (inputs) => {
    controller.send({ type: 'press', inputs });
    if (inputs.some(({ type }) => type === 'reset')) turnTo(null);
  };
  const undo = (): void => void controller.send({ type: 'undo' });
  const closeHint = (): void => void controller.send({ type: 'close-hint' });
  const close = (): void => setDialog(null);

  /** A hint in play, and the review after a game. */
  function consult(skipsAhead: boolean): void {
    if (finished?.round) void withDialogs(({ goToReview }) => goToReview(finished));
    else if (screen.kind !== 'nim') controller.send({ type: 'hint', skipsAhead });
    else void withDialogs(consultNimTutor);
  }

  /** The dialogs are fetched first: a hint that never arrives must not mark the game. */
  async function withDialogs(open: (loaded: Dialogs) => void): Promise<void> {
    const loaded = dialogs ?? (await import('./dialogs.ts').catch(() => null));
    if (!loaded) return setMessage(announce(status(explainFailure('not-loaded'), 'refusal'), 'square'));
    setDialogs(loaded);
    open(loaded);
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

  const turnKey = (to: Panel, label: string, name = ''): VNode => (
    <button class={`pad-key word turns-panel ${name}`} onClick={() => turnTo(to)}>
      {label}
    </button>
  );
  const notes = [isComputerGentle && computerIsGentle(), isReplay && messages.replayNote(), isHelped && game.helped()];

  return (
    <Frame
      title={app.cartridge()}
      kind="game"
      name={`cartridge shows-${panel}`}
      controls={
        <BarControls
          screen={screen}
          review={review}
          isReplay={isReplay}
          onChoose={() => void withDialogs(() => setDialog('chooser'))}
        />
      }
    >
      <Television screen={screen} send={send} notes={notes.filter((note) => note !== false)} />
      <StatusLine message={message} prompt={promptCartridge(screen, { canTap: true, isReplay })}>
        <HintCard hint={hint} notation={NUMBERS} send={controller.send} />
      </StatusLine>
      {finished && screen.kind !== 'select' && (
        <Result
          scores={describeScores(screen)}
          logged={finished}
          onNext={() => send(inputsForKey('1', screen)!)}
          onReview={() => consult(false)}
          onKeypad={() => turnTo('keys')}
        />
      )}
      <ConsolePanel screen={screen} send={send}>
        {turnKey('keys', messages.showKeypad())}
      </ConsolePanel>
      {(['left', 'right'] as const).map((seat) => (
        <Keypad key={seat} seat={seat} screen={screen} send={send}>
          {turnKey('switches', messages.showSwitches())}
          {finished && turnKey('result', messages.showResult(), 'coach')}
          {screen.phase === 'play' && (
            // Hint means something new at each step, so that a double tap gives away only one.
            <button class="pad-key word coach" data-meaning={hint?.step} onClick={() => consult(false)}>
              {game.hint()}
            </button>
          )}
          {canUndo && (
            <button class="pad-key word undo" onClick={undo}>
              {game.undo()}
            </button>
          )}
        </Keypad>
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
