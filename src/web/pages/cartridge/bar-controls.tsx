import type { VNode } from 'preact';
import { GUESSES_AT } from '../../../games/cartridge/codebreaker.ts';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import type { CartridgeScreen } from '../../../games/cartridge/screen.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';

interface Props {
  screen: CartridgeScreen;
  isReplay: boolean;
  /** The address that a replay leads back to. */
  review: string | undefined;
  onChoose: () => void;
}

export function BarControls({ screen: { game, difficulty }, isReplay, review, onChoose }: Props): VNode {
  const { sound } = settings.value;
  const muteLabel = sound ? messages.mute() : messages.unmute();
  return (
    <>
      {review && (
        <a class="button game-menu" href={review}>
          <Icon name="back" />
          {messages.backToReview()}
        </a>
      )}
      {!isReplay && (
        <button class="button game-menu" aria-haspopup="dialog" onClick={onChoose}>
          <Icon name="list" />
          <span>
            <small>{messages.chooseGame()}</small> {messages.gameInMenu({ game, name: describeGame(game).name })}
          </span>
        </button>
      )}
      {!isReplay && variantOf(game).players === 2 && (
        <a
          class="button quiet icon"
          href={`#/live?game=${game}&guesses=${GUESSES_AT[difficulty.right]}`}
          aria-label={messages.playLive()}
          title={messages.playLive()}
        >
          <Icon name="friend" />
        </a>
      )}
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
}
