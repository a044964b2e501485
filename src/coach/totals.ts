import type { ReviewRow } from './types.ts';

/** The guesses that a whole game lost to choices. */
export const totalLoss = (rows: readonly ReviewRow[]): number => rows.reduce((sum, { loss }) => sum + loss, 0);

/** The guesses that luck saved in a whole game; below zero if it cost some. */
export const totalLuck = (rows: readonly ReviewRow[]): number => rows.reduce((sum, { luck }) => sum + luck, 0);
