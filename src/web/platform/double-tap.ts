// The second tap of a double tap was aimed before the first had any effect. So it may press only a control that was
// already there, with the same meaning, when the first came down. Quick fingers on a keypad pass that test.

/** The longest pause between the two halves of a double tap, click or key press. */
export const DOUBLE_PRESS_MS = 400;
/** How far a finger strays between them. */
const DOUBLE_TAP_PX = 40;
/** A pressed button sinks a little, which does not count as moving. */
const SINK_PX = 4;

const CONTROLS = 'a[href], button, input, label, select, summary, textarea';

interface Tap {
  readonly down: PointerEvent;
  /** What could be pressed as the finger came down. */
  readonly controls: ReadonlyMap<Element, { readonly meaning: string; readonly box: DOMRect }>;
  /** When the finger came down, then when it was lifted, and last when the page had acted on that. */
  time: number;
}

/** Where a control's words do not change with what it does, it or an ancestor says so in `data-meaning`. */
function meaningOf(control: Element): string {
  return [
    control.getAttribute('aria-label') ?? control.textContent,
    control.getAttribute('href'),
    control.getAttribute('aria-checked'),
    control.closest('[data-meaning]')?.getAttribute('data-meaning'),
  ].join('\n');
}

function readControls(): Tap['controls'] {
  const reachable = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return new Map(
    [...reachable.querySelectorAll(CONTROLS)].map((control) => [
      control,
      { meaning: meaningOf(control), box: control.getBoundingClientRect() },
    ]),
  );
}

function distance({ clientX: x, clientY: y }: MouseEvent, { left, right, top, bottom }: DOMRect): number {
  return Math.max(0, left - x, x - right, top - y, y - bottom);
}

function pressesSomethingNew(event: MouseEvent, first: Tap): boolean {
  const target = event.target as Element;
  // A dialog is the target when its backdrop is pressed.
  if (target.matches('dialog')) return true;
  const control = target.closest(CONTROLS);
  if (!control) return false;
  const before = first.controls.get(control);
  if (before?.meaning !== meaningOf(control)) return true;
  return distance(event, before.box) > distance(event, control.getBoundingClientRect()) + SINK_PX;
}

function completes(first: Tap, { clientX, clientY, timeStamp }: PointerEvent): boolean {
  const strayed = Math.hypot(clientX - first.down.clientX, clientY - first.down.clientY);
  return timeStamp - first.time < DOUBLE_PRESS_MS && strayed < DOUBLE_TAP_PX;
}

/** Keeps the second tap of a double tap, or click of a double click, from pressing anything new on any page. */
export function guardDoubleTaps(): void {
  let latest: Tap | null = null;
  /** Set while the latest tap is the second half of this one. */
  let first: Tap | null = null;
  let busySince = 0;

  function guard(event: MouseEvent): void {
    // A click that no pointer made, as from a keyboard or a screen reader, has a count of 0.
    if (!first || (event.type === 'click' && event.detail === 0) || !pressesSomethingNew(event, first)) return;
    event.stopPropagation();
    // Cancelling a pointerdown would suppress its mousedown, which is what moves the focus and opens a menu.
    if (event.type !== 'pointerdown') event.preventDefault();
    // An ignored tap does not prolong the wait, so a player who keeps tapping gets through.
    latest = first;
  }

  function onDown(down: PointerEvent): void {
    first = latest && completes(latest, down) ? latest : null;
    latest = { down, controls: readControls(), time: down.timeStamp };
    guard(down);
  }

  function onUp({ timeStamp }: PointerEvent): void {
    busySince = performance.now();
    if (latest && latest !== first) latest.time = timeStamp;
  }

  // A slow phone shows nothing new while it works, so that time is no part of the pause.
  function afterClick({ detail }: MouseEvent): void {
    if (latest && detail) latest.time += performance.now() - busySince;
    busySince = performance.now();
  }

  // Scrolling or typing between two taps shows that they are separate.
  function forget(): void {
    latest = first = null;
  }

  const options = { capture: true };
  addEventListener('pointerdown', onDown, options);
  addEventListener('pointerup', onUp, options);
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, options);
  addEventListener('click', afterClick);
  for (const type of ['pointercancel', 'wheel', 'keydown']) addEventListener(type, forget, options);
}
