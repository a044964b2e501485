import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { DEFAULT_NOTATION, type Notation } from '../../rules/notation.ts';
import { settings } from './settings.ts';

/** The notation in which pegs and marks are drawn within it. Outside of one, they are drawn in the player's own. */
export const ShownAs = createContext<Notation | null>(null);

export const useNotation = (): Notation => useContext(ShownAs) ?? settings.value.notation ?? DEFAULT_NOTATION;
