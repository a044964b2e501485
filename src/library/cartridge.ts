export { computerInput } from '../games/cartridge/computer.ts';
export { apply, start, tryStart, type OptionsRefusal as StartRefusal } from '../games/cartridge/console.ts';
export { screen, type CartridgeScreen as Screen } from '../games/cartridge/screen.ts';
export type {
  CartridgeEvent as Event,
  CartridgeInput as Input,
  CartridgeOptions as Options,
  CartridgeRefusal as Refusal,
  CartridgeState as State,
} from '../games/cartridge/types.ts';
