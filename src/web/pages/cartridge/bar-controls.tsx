import type { VNode } from 'preact';
import { describeGame } from '../../../text/cartridge-games.ts';
import * as messages from '../../../text/messages/cartridge-page.ts';
import { changeSettings, settings } from '../../platform/settings.ts';
import { Icon } from '../../ui/icon.tsx';

interface Props {
  game: number;
  isReplay: boolean;
  /** The address that a replay leads back to. */
  review: string | undefined;
  onChoose: () => void;
}

export function BarControls({ game, isReplay, review, onChoose }: Props): VNode {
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
