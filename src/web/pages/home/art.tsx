import type { VNode } from 'preact';
import { score } from '../../../rules/score.ts';
import { BlockDigits } from '../cartridge/block-digits.tsx';
import { Pegs } from '../../ui/peg.tsx';

const SAMPLE_SECRET = '3546';
const SAMPLE_GUESSES = ['3564', '4352', '1233'];

/** Without their numbers, which would be too small to read here. */
function KeyPegs({ guess }: { guess: string }): VNode {
  const { black, white } = score(SAMPLE_SECRET, guess);
  return (
    <span class="mini-keys">
      {[0, 1, 2, 3].map((n) => (
        <i key={n} data-key={n < black ? 'black' : n < black + white ? 'white' : 'none'} />
      ))}
    </span>
  );
}

export function ClassicArt(): VNode {
  return (
    <div class="art classic-art" aria-hidden="true">
      <div class="mini-board">
        <div class="mini-shield">? ? ? ?</div>
        {SAMPLE_GUESSES.map((guess) => (
          <div key={guess}>
            <KeyPegs guess={guess} />
            <Pegs code={guess} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function CartridgeArt(): VNode {
  return (
    <div class="art cartridge-art" aria-hidden="true">
      <svg viewBox="0 0 200 160">
        <path d="M100 22 78 3m22 19 26-17" stroke="#f6efe2" stroke-width="2.5" stroke-linecap="round" />
        <path d="M42 140l-6 17h8l10-17zm116 0 6 17h-8l-10-17z" fill="#1b1410" />
        <rect x="10" y="20" width="180" height="124" rx="14" fill="#a2652f" />
        <rect x="17" y="27" width="166" height="110" rx="9" fill="#1d1c1f" />
        <rect x="23" y="33" width="128" height="98" rx="10" fill="#2f6fc4" />
        <circle cx="167" cy="48" r="8" fill="#d4d6db" />
        <circle cx="167" cy="72" r="8" fill="#ffb866" />
        <path d="M158 96h18m-18 7h18m-18 7h18m-18 7h18m-18 7h18" stroke="#5c5a60" stroke-width="3" />
        {SAMPLE_GUESSES.toReversed().map((guess, row) => {
          const { black, white } = score(SAMPLE_SECRET, guess);
          const y = 43 + row * 21;
          return (
            <g key={guess} fill="#fff">
              <BlockDigits text={guess} x={34} y={y} block={4.4} height={14} />
              {Array.from({ length: black + white }, (_, line) => (
                <rect key={line} x={110 + line * 8} y={y} width="4" height="14" fill={line < black ? '#000' : '#fff'} />
              ))}
            </g>
          );
        })}
        <g fill="#ffe04d">
          <BlockDigits text="35__" x={34} y={106} block={4.4} height={14} />
        </g>
      </svg>
    </div>
  );
}
