import { vibrates } from '../../records/settings.ts';
import type { Tune } from '../../text/page/status.ts';
import { settings } from './settings.ts';

/** Pitches in hertz, played one after another. */
const TUNES: Record<Tune, number[]> = {
  tick: [660],
  switch: [330],
  answer: [440, 587],
  take: [392, 294],
  refuse: [131, 110],
  win: [523, 659, 784, 1047],
  lose: [330, 262, 196],
};

/** Milliseconds of buzz and of rest, in turn. Any other tune is felt as one light tick. */
const BUZZES: Partial<Record<Tune, number[]>> = {
  answer: [22],
  refuse: [30, 50, 30],
  win: [25, 55, 25, 55, 25, 55, 120],
  lose: [200],
};

export type Timbre = 'square' | 'triangle';

const NOTE_SECONDS = 0.08;
let context: AudioContext | undefined;

/** To the ear, and to the hand on a device that can vibrate. */
export function playTune(tune: Tune, timbre: Timbre): void {
  // Until the page has been touched, the browser would refuse with an error.
  if (vibrates(settings.value) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZES[tune] ?? 8);
  if (!settings.value.sound || typeof AudioContext === 'undefined') return;
  const audio = (context ??= new AudioContext());
  // Besides `suspended`, iOS has `interrupted`, after a call or a locked screen. It refuses while the call lasts.
  if (audio.state !== 'running') audio.resume().catch(() => {});
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const oscillator = new OscillatorNode(audio, { type: timbre, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(timbre === 'square' ? 0.03 : 0.09, start);
    volume.gain.exponentialRampToValueAtTime(0.002, start + NOTE_SECONDS);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + NOTE_SECONDS);
  }
}
