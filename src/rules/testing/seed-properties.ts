import fc from 'fast-check';

// A fixed seed, so that a failure shows on every run or on none.
fc.configureGlobal({ seed: 1978 });
