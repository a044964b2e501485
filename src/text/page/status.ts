/** The sound that goes with a piece of news. */
export type Tune = 'tick' | 'switch' | 'answer' | 'take' | 'refuse' | 'win' | 'lose';

/** What a game's status line says. */
export interface Status {
  readonly text: string;
  /** A `spoken` status only repeats what the board shows, so it is for screen readers alone. */
  readonly tone: 'news' | 'refusal' | 'spoken';
  /** For screen readers alone: what to do next, which others see. */
  readonly aside?: string;
  readonly tune?: Tune;
}

export const status = (text: string, tone: Status['tone'] = 'news', tune?: Tune): Status => ({ text, tone, tune });
