import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ClassicInput } from '../../../games/classic/types.ts';
import type { Color } from '../../../rules/code.ts';
import { Peg } from '../../ui/peg.tsx';

/** A peg in the air. */
export interface Drag {
  readonly color: Color;
  readonly x: number;
  readonly y: number;
}

export interface Dragging {
  /** `DraggedPeg` puts here the function that draws it. */
  readonly drag: { current: (peg: Drag | null) => void };
  /** For `pointerdown` on a peg. `from` is its hole, if it is in the row being built. */
  readonly pickUp: (event: PointerEvent, color: Color, from?: number) => void;
}

/** A finger that moves less than this, in pixels, is tapping. */
const DRAG_THRESHOLD = 10;

function holeAt(x: number, y: number): number | null {
  const hole = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-place]');
  return hole ? Number(hole.dataset.place) : null;
}

function dropInput(color: Color, from: number | undefined, place: number | null): ClassicInput | null {
  if (from === undefined) return place === null ? null : { type: 'paint', place, color };
  return place === null ? { type: 'erase', place: from } : { type: 'swap', from, place };
}

/** Pointer events, because the browser's own drag and drop ignores touch. */
export function useDrag(send: (input: ClassicInput) => void): Dragging {
  const drag = useRef<Dragging['drag']['current']>(() => {});

  function pickUp(down: PointerEvent, color: Color, from?: number): void {
    if (down.button !== 0 || !down.isPrimary || color === 0) return;
    const stop = new AbortController();
    const options = { signal: stop.signal };
    const source = down.currentTarget as Element;
    let isLifted = false;

    function move({ clientX: x, clientY: y, pointerId }: PointerEvent): void {
      if (pointerId !== down.pointerId) return;
      isLifted ||= Math.hypot(x - down.clientX, y - down.clientY) > DRAG_THRESHOLD;
      if (isLifted) drag.current({ color, x, y });
    }

    function release({ type, clientX: x, clientY: y, pointerId }: PointerEvent): void {
      if (pointerId !== down.pointerId) return;
      // A peg put back where it was picked up was clicked, if a little unsteadily.
      const isDrop = type === 'pointerup' && isLifted && !source.contains(document.elementFromPoint(x, y));
      drag.current(null);
      stop.abort();
      const input = isDrop && dropInput(color, from, holeAt(x, y));
      if (input) send(input);
    }

    addEventListener('pointermove', move, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', release, options);
  }

  return { drag, pickUp };
}

/** A component of its own, so that a moving pointer redraws nothing else. */
export function DraggedPeg({ drag }: Pick<Dragging, 'drag'>): VNode | null {
  const [peg, draw] = useState<Drag | null>(null);
  drag.current = draw;
  if (!peg) return null;
  return (
    <div class="dragged" style={{ left: `${peg.x}px`, top: `${peg.y}px` }}>
      <Peg color={peg.color} />
    </div>
  );
}
