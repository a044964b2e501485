import type { CodeScreen, NimScreen } from '../../games/cartridge/screen.ts';
import type { ClassicScreen } from '../../games/classic/screen.ts';
import type { ClassicRefusal } from '../../games/classic/types.ts';
import type { Move } from '../../games/match/schemas.ts';
import type { MatchView } from '../../games/match/types.ts';
import type { LoggedGame } from '../../records/log.ts';
import type { Controller, News, ReplyAction, VisibilityAction } from '../controller.ts';
import type { MeanAccuracy } from '../statistics.ts';
import type { MatchEvent } from './changes.ts';
import type { ServerRefusal } from './client.ts';
import type { DraftAction, DraftEvent } from './draft.ts';
import type { MatchInvitation } from './invitation.ts';
import type { SeatRefusal } from './lobby.ts';
import type { SessionState } from './session.ts';
import type { Command } from './standing.ts';

export type LiveAction =
  /** Out of view the match is still followed, so that a tab's title can say whose turn it is. */
  | VisibilityAction
  | ReplyAction
  | DraftAction
  /** Without a name, the one last given. */
  | { readonly type: 'join'; readonly name?: string }
  /** The name is kept for later matches too. */
  | { readonly type: 'rename'; readonly name: string }
  /** A whole move. With `asksFirst`, one that cannot be taken back waits for `confirm`. */
  | { readonly type: 'move'; readonly move: Move; readonly asksFirst?: boolean }
  /** The network came or went. */
  | { readonly type: 'reconnect' }
  | { readonly type: 'close' };

export type LiveEvent = MatchEvent | DraftEvent;

export type LiveRefusal =
  | SeatRefusal
  | ClassicRefusal
  /** `still-sending`: the last move has not reached the server. */
  | { readonly code: 'no-seat' | 'still-sending' };

export interface LiveView {
  readonly id: string;
  /** Null until the server has answered. */
  readonly match: MatchView | null;
  /** Why the match is not being followed just now. */
  readonly trouble: ServerRefusal | null;
  /** Whether that trouble is final: the match or the seat is gone, or the match cannot be read. */
  readonly isLost: boolean;
  readonly invitation: MatchInvitation;
  readonly canJoin: boolean;
  /** The name that the player last gave. */
  readonly name: string;
  /** In a two-player game. */
  readonly television: CodeScreen | NimScreen | null;
  /** In a party, for a player. */
  readonly board: ClassicScreen | null;
  readonly commands: readonly Command[];
  readonly sending: SessionState['sending'];
  /** Milliseconds until a party's round ends, if it has a limit. */
  readonly timeLeft: number | null;
  /** The game to review: the player's own, once it is over for everyone and until the next begins. */
  readonly finished: LoggedGame | null;
  /** By seat, once a party's round is over. They come one by one. */
  readonly accuracies: ReadonlyMap<number, MeanAccuracy>;
  readonly news: News<LiveEvent, LiveRefusal>;
  readonly confirmation: 'resign' | 'end-round' | 'rematch' | null;
  readonly isBusy: boolean;
}

export type LiveController = Controller<LiveView, LiveAction, LiveEvent, LiveRefusal>;
