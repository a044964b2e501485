import { DIRECTION } from '../../text/messages/language.ts';

const OPPOSITES: Record<string, string> = { ArrowLeft: 'ArrowRight', ArrowRight: 'ArrowLeft' };

/** For what is mirrored with the page: there the left arrow leads onwards. A board is not, and needs none of this. */
export const mirroredKey = (key: string): string => (DIRECTION === 'rtl' && OPPOSITES[key]) || key;
