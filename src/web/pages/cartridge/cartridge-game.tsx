import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { chooseGame } from '../../../games/cartridge/shortcuts.ts';
import { explainAddress } from '../../../text/address.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { promptCartridge } from '../../../text/cartridge.ts';
import { explainInput } from '../../../text/input-refusals.ts';
import * as app from '../../../text/messages/app.ts';
import type { PageProps } from '../../platform/address.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { useGameKeys } from '../../platform/use-game-keys.ts';
import { Frame } from '../../ui/frame.tsx';
import { Confirm, type Confirmation } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Problem } from '../../ui/problem.tsx';
import { StatusLine } from '../../ui/status-line.tsx';
import { readCartridgeAddress, type CartridgeAddress } from './address.ts';
import './cartridge.css';
import { Chooser } from './chooser.tsx';
import { ConsolePanel } from './console-panel.tsx';
import { commandKey, inputsForEvent } from './keyboard.ts';
import { Keypad } from './keypad.tsx';
import { Television } from './television.tsx';
import { useCartridge } from './use-cartridge.ts';
import { useCoach } from './use-coach.tsx';

function CartridgeGame({ address, isFreshVisit }: { address: CartridgeAddress; isFreshVisit: boolean }): VNode {
  const controller = useCartridge(address);
  const { session, screen, message, send } = controller;
  const coach = useCoach(controller);
  const { sound, stellaKeys } = settings.value;
  const [isChoosing, setIsChoosing] = useState(false);
  const [question, setQuestion] = useState<Confirmation | null>(null);

  function choose(game: number): void {
    setIsChoosing(false);
    send(chooseGame(game, session.screen()));
  }

  useLayoutEffect(() => {
    // Another game may have been selected since this address was last opened.
    const { game } = address.options;
    if (!isFreshVisit || game === undefined) return;
    if (screen.kind === 'select') return choose(game);
    if (game === screen.game) return;
    const text = `You left a series of game ${screen.game} here. Starting game ${game} ends it.`;
    setQuestion({ title: 'End this series?', text, yes: `Start game ${game}`, onYes: () => choose(game) });
  }, []);

  useGameKeys((event) => {
    const inputs = inputsForEvent(event, session.screen(), stellaKeys);
    if (inputs) return () => send(inputs);
    const key = commandKey(event, stellaKeys);
    if (key === 'escape' && coach.hints.step) return coach.hints.close;
    return key === 'i' ? (coach.action?.run ?? null) : key === 'u' ? controller.undo : null;
  }, screen.phase === 'over');

  const controls = (
    <>
      <button class="button game-menu" aria-haspopup="dialog" onClick={() => setIsChoosing(true)}>
        <Icon name="list" />
        <span>
          <small>Choose a game</small> {`${screen.game} · ${describeGame(screen.game).name}`}
        </span>
      </button>
      <button
        class="button quiet icon mute"
        aria-label={sound ? 'Mute' : 'Unmute'}
        title={sound ? 'Mute' : 'Unmute'}
        onClick={() => changeSettings({ sound: !sound })}
      >
        <Icon name={sound ? 'sound' : 'mute'} />
      </button>
    </>
  );

  return (
    <Frame title="Cartridge" kind="game" name="cartridge" controls={controls}>
      <div class="tv-area">
        <Television screen={screen} send={send} isHelped={session.isHelped()} />
      </div>
      <StatusLine message={message} prompt={promptCartridge(screen, { canTap: true })}>
        {coach.card}
      </StatusLine>
      <ConsolePanel screen={screen} send={send} />
      {(['left', 'right'] as const).map((seat) => (
        <Keypad
          key={seat}
          seat={seat}
          screen={screen}
          send={send}
          coach={coach.action}
          onUndo={session.canUndo() ? controller.undo : null}
        />
      ))}
      {coach.dialog}
      {isChoosing && <Chooser current={screen.game} onChoose={choose} onClose={() => setIsChoosing(false)} />}
      {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
    </Frame>
  );
}

export function CartridgePage({ address }: PageProps): VNode {
  const read = readCartridgeAddress(address.options);
  if (read.ok) return <CartridgeGame address={read.value} isFreshVisit={address.isFreshVisit} />;
  return (
    <Problem title={app.notAGameTitle()} message={explainAddress(read.error, explainInput)}>
      <a class="button primary" href="#/cartridge">
        {app.playTheCartridge()}
      </a>
    </Problem>
  );
}
