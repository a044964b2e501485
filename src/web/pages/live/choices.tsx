// What a player chooses before a match: a name, and the game.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GUESSES_AT } from '../../../games/cartridge/codebreaker.ts';
import { variantOf } from '../../../games/cartridge/matrix.ts';
import { TWO_PLAYER_GAMES } from '../../../games/match/choices.ts';
import { MAX_NAME_LENGTH } from '../../../games/match/schemas.ts';
import type { MatchOptions } from '../../../games/match/types.ts';
import { LEVEL_NAMES, LEVELS, type Level } from '../../../rules/board.ts';
import { describeGame } from '../../../text/cartridge-games.ts';
import { nameLevel } from '../../../text/classic.ts';
import * as app from '../../../text/messages/app.ts';
import * as messages from '../../../text/messages/live-page.ts';
import { party } from '../../../text/messages/live-seats.ts';
import { Segments } from '../../ui/choices.tsx';
import { Pegs } from '../../ui/peg.tsx';

const MINUTES = [0, 1, 2, 3, 5];
const ROLES = ['plays', 'watches'] as const;

interface Props {
  onChoose: (options: MatchOptions) => void;
}

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }): VNode {
  return (
    <label class="field name-field">
      {messages.yourName()}
      <input
        type="text"
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        placeholder={messages.namePlaceholder()}
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function PartyChoice({ onChoose }: Props): VNode {
  const [level, setLevel] = useState<Level>('beginner');
  const [minutes, setMinutes] = useState(0);
  const [role, setRole] = useState<(typeof ROLES)[number]>('plays');
  return (
    <section class="card stack-of-fields party-choice">
      <header>
        <h2>{party()}</h2>
        <span aria-hidden="true">
          <Pegs code="3546" />
        </span>
        <p>{messages.partyPitch()}</p>
      </header>
      <button
        class="button primary"
        onClick={() =>
          onChoose({ game: 'party', board: LEVELS[level], seconds: minutes * 60 || null, hostPlays: role === 'plays' })
        }
      >
        {messages.startParty()}
      </button>
      <details>
        <summary>{messages.partyOptions()}</summary>
        <div class="stack-of-fields">
          <Segments
            legend={messages.level()}
            values={LEVEL_NAMES}
            chosen={level}
            nameOf={nameLevel}
            onChange={setLevel}
          />
          <Segments
            legend={messages.timeLimit()}
            values={MINUTES}
            chosen={minutes}
            nameOf={(value) => messages.minutes({ minutes: value })}
            onChange={setMinutes}
          />
          <Segments
            legend={messages.hostLegend()}
            values={ROLES}
            chosen={role}
            nameOf={(value) => messages.hostChoice({ plays: value === 'plays' })}
            onChange={setRole}
          />
        </div>
      </details>
    </section>
  );
}

export function PairChoices({ onChoose }: Props): VNode {
  const [guesses, setGuesses] = useState(GUESSES_AT.b);
  const games = TWO_PLAYER_GAMES.map((game) => ({ game, ...describeGame(game) }));
  const families = [...new Set(games.map(({ family }) => family))];
  return (
    <section class="card stack-of-fields">
      <h2>{messages.pairHeading()}</h2>
      <p class="note">{messages.pairPitch()}</p>
      <Segments
        legend={app.guesses()}
        values={[GUESSES_AT.a, GUESSES_AT.b]}
        chosen={guesses}
        nameOf={String}
        onChange={setGuesses}
      />
      <div class="pair-families">
        {families.map((title) => (
          <div key={title} class="pair-family">
            <h3>{title}</h3>
            {games
              .filter(({ family }) => family === title)
              .map(({ game, name, family, how }) => (
                <button
                  key={game}
                  class={`button ${variantOf(game).kind}`}
                  aria-label={messages.game({ game, name, family })}
                  title={how}
                  onClick={() => onChoose({ game, guesses })}
                >
                  <b>{game}</b> {name}
                </button>
              ))}
          </div>
        ))}
      </div>
    </section>
  );
}
