export { apply, computerInput, start } from '../games/classic/game.ts';
export { screen, type ClassicScreen as Screen } from '../games/classic/screen.ts';
export type {
  ClassicEvent as Event,
  ClassicInput as Input,
  ClassicOptions as Options,
  ClassicRefusal as Refusal,
  ClassicState as State,
} from '../games/classic/types.ts';
