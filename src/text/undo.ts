export const UNDO_NEEDS_HELP = 'Undo is for helped games. Ask for a hint first.';
export const NOTHING_TO_UNDO = 'There is no turn to take back.';
export const UNDONE = 'The last turn is taken back.';

export const explainNoUndo = (isHelped: boolean): string => (isHelped ? NOTHING_TO_UNDO : UNDO_NEEDS_HELP);
