import type { VNode } from 'preact';
import { Peg } from '../../ui/peg.tsx';
import type { Dragging } from './use-drag.ts';

/** A component of its own, so that a moving pointer redraws nothing else. */
export function DraggedPeg({ drag: { value } }: Pick<Dragging, 'drag'>): VNode | null {
  if (!value) return null;
  return (
    <div class="dragged" style={{ left: `${value.x}px`, top: `${value.y}px` }}>
      <Peg color={value.color} />
    </div>
  );
}
