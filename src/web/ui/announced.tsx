// A screen reader says nothing of a live region that has only just appeared, or come out from behind a dialog. And of
// words that change in place it says only those that differ. So words are put into a live region late, and whole.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Time enough for the reader to have seen the region, and to have said where the focus went. */
const HOLD_MS = 400;

/** True at first, and for a moment after each change of `cause`. */
export function useHeld(cause: unknown): boolean {
  const [settled, settle] = useState<unknown>(null);
  useEffect(() => {
    const timer = setTimeout(() => settle(cause), HOLD_MS);
    return () => clearTimeout(timer);
  }, [cause]);
  return settled !== cause;
}

/** For a live region. It shows at once, and is said once `id` has stood still, so a brief "thinking" is not. */
export function Announced({ id, children = id }: { id: string; children?: ComponentChildren }): VNode {
  const isHeld = useHeld(id);
  return (
    <span key={isHeld} aria-hidden={isHeld}>
      {children}
    </span>
  );
}
