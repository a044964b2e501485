import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { MatchInvitation } from '../../../play/live/invitation.ts';
import { explainLink, OPEN_TO_NETWORK } from '../../../text/live.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { ShareButton } from '../../ui/ending/share-button.tsx';
import { Copyable } from '../../ui/share.tsx';
import './invitation.css';

/** Dark on white in any theme, with the margin that a camera needs. */
function QrCode({ text }: { text: string }): VNode {
  const { size, data } = useMemo(() => encode(text, { border: 4, ecc: 'M' }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={messages.qrCode()}>
      <path d={squares.join('')} />
    </svg>
  );
}

export function Invitation({ invitation }: { invitation: MatchInvitation }): VNode {
  const { code, link, isLocalOnly } = invitation;
  const note = explainLink(invitation);
  return (
    <div class="invitation">
      <QrCode text={link} />
      <div class="stack-of-fields">
        <p class="match-code">{code}</p>
        <p class="note">{messages.scan()}</p>
        <ShareButton name="primary" lines={[messages.inviteText({ code }), link]}>
          {messages.sendLink()}
        </ShareButton>
        <Copyable kind="link" text={link} />
      </div>
      {note && (
        <p class={isLocalOnly ? 'link-note local-only' : 'link-note note'}>
          {note} {isLocalOnly && <code>{OPEN_TO_NETWORK}</code>}
        </p>
      )}
    </div>
  );
}
