export const MAX_THREADS = 256;
/** Beyond this, addresses in the WebAssembly memory would not fit a signed 32-bit number. */
export const MAX_MEGABYTES = 2048;
