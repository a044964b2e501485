export interface RecordBoard {
  /** As in `4x6` or `4x10-no-repeats`. */
  readonly name: string;
  /** The best total that we found published. */
  readonly outside?: string;
  /** Whether to prove it a second time, with other keys. */
  readonly isProvenTwice?: boolean;
  /** Whether a proof is out of reach, so that the stored strategy stands in for a search. */
  readonly isOutOfReach?: boolean;
}

/** By the number of pegs, the most colors that the table goes up to. */
const MAX_COLORS = { 2: 10, 3: 10, 4: 10, 5: 8, 6: 5, 7: 3, 8: 2, 9: 2, 10: 2 };

const NOTES: Readonly<Record<string, Omit<RecordBoard, 'name'>>> = {
  '4x6': { outside: '5,625, proven (Koyama and Lai)' },
  '4x9': { outside: '34,940 (mikemag)', isProvenTwice: true },
  '4x10': { outside: '56,225 (mikemag)', isProvenTwice: true },
  '5x5': { outside: '13,598 (mikemag)' },
  '5x6': { outside: '37,104 (mikemag)' },
  '5x7': { outside: '86,412 (mikemag)', isProvenTwice: true },
  '5x8': { outside: '179,274 (Super Master Mind)', isOutOfReach: true },
  '6x4': { outside: '17,444 (mikemag)' },
  '6x5': { outside: '74,506 (mikemag)' },
};

export const RECORD_BOARDS: readonly RecordBoard[] = Object.entries(MAX_COLORS)
  .flatMap(([pegs, most]) => Array.from({ length: most - 1 }, (_, index) => `${pegs}x${index + 2}`))
  .flatMap((name) => (name === '4x10' ? [name, '4x10-no-repeats'] : name))
  .map((name) => ({ name, ...NOTES[name] }));
