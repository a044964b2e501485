/** The address of the game that was last on screen, for a review to lead back to. */
export const lastGame: { href: string | null } = { href: null };
