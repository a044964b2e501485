import type { VNode } from 'preact';
import type { Grade } from '../../../coach/types.ts';
import './grade.css';

/** Each grade has an outline and a sign of its own, so that none is told by color alone. */
const SHAPES: Record<Grade, readonly [outline: string, sign: string]> = {
  best: ['M12 2l3 6.3 7 .9-5.1 4.8 1.3 7-6.2-3.4L5.8 21l1.3-7L2 9.2l7-.9z', ''],
  good: ['M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z', 'M7.5 12.3l3 3 6-6.3'],
  inaccuracy: ['M12 2.5L22.5 21h-21z', 'M12 9.5v4.5m0 3.6v.1'],
  mistake: ['M12 1l11 11-11 11L1 12z', 'M9.5 9.8a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.8-1.1 1.5m0 3.5v.1'],
  wasted: ['M3.5 3.5h17v17h-17z', 'M8.5 8.5l7 7m0-7l-7 7'],
};

export function GradeShape({ grade }: { grade: Grade }): VNode {
  const [outline, sign] = SHAPES[grade];
  return (
    <svg class="grade-shape" data-grade={grade} viewBox="0 0 24 24" aria-hidden="true">
      <path d={outline} />
      {sign && <path d={sign} />}
    </svg>
  );
}
