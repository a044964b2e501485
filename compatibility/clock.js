// Preloaded into the command, so that its answers depend on neither the day nor the speed of the machine.
const elapsed = performance.now.bind(performance);
const now = () => Date.parse(process.env.CLOCK_START) + Math.round(elapsed());

globalThis.Date = class extends Date {
  static now = now;
  constructor(...given) {
    super(...(given.length > 0 ? given : [now()]));
  }
};

// The coach settles for an estimate when its time is up. At this pace it never is.
performance.now = () => elapsed() / 1000;
