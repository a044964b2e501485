// The seed is fixed, so that a failure shows on every run or on none. The environment can ask for a longer search.
export const SEED = Number(process.env.FUZZ_SEED ?? 1978);

export const scaled = (runs) => Math.ceil(runs * Number(process.env.FUZZ_SCALE ?? 1));
