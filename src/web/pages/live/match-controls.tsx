import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasFreeSeat } from '../../../play/live/standing.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { labelCommand } from '../../../text/page/live.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Invitation } from './invitation.tsx';
import type { ScreenProps } from './parts.tsx';
import { ProjectorLink, Rename } from './waiting-room.tsx';

/** For the bar: the invitation again, and resigning. */
export function MatchControls({ match, view, live }: ScreenProps): VNode {
  const [isInviting, setIsInviting] = useState(false);
  const isParty = match.game === 'party';
  const resign = labelCommand('resign', match);
  return (
    <>
      {view.commands.includes('resign') && (
        <button
          class="button quiet icon"
          aria-label={resign}
          title={resign}
          onClick={() => live.send({ type: 'move', move: { type: 'resign' }, asksFirst: true })}
        >
          <Icon name="flag" />
        </button>
      )}
      <button
        class="button quiet icon"
        aria-label={messages.invite()}
        title={messages.invite()}
        onClick={() => setIsInviting(true)}
      >
        <Icon name="friend" />
      </button>
      {isInviting && (
        <Dialog
          title={hasFreeSeat(match) ? messages.inviteHeading({ isParty }) : messages.inviteWatchers()}
          onClose={() => setIsInviting(false)}
        >
          <Invitation invitation={view.invitation} />
          {isParty && match.you !== null && <ProjectorLink id={view.id} />}
          <Rename {...{ match, view, live }} />
        </Dialog>
      )}
    </>
  );
}
