import type { UnavailableReason } from '../solver/unavailable.ts';
import * as messages from './messages/failures.ts';

const EXPLANATIONS = {
  'not-loaded': messages.notLoaded,
  crashed: messages.crashed,
  'no-webassembly': messages.noWebAssembly,
  'no-simd': messages.noSimd,
  'no-memory': messages.noMemory,
};

export function explainFailure(failure: UnavailableReason | 'not-loaded' | 'crashed'): string {
  return EXPLANATIONS[failure]();
}
