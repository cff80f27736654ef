/** Scripts depend on these. `launch` returns the game's own code. */
export const EXIT = { ran: 0, errorsFound: 1, couldNotRun: 2, reviewRequired: 3, strictWarnings: 4 } as const;
