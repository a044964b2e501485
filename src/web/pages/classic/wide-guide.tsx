import type { ComponentProps, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { onDemand } from '../../ui/on-demand.tsx';

const Guide = onDemand(async () => (await import('./guide.tsx')).Guide);

/** As in classic.css, which gives the guide a column in such a window. */
const wide = matchMedia('(min-aspect-ratio: 5/4) and (min-width: 1000px) and (min-height: 501px)');

/** The guide, which a phone neither shows nor fetches. */
export function WideGuide(props: ComponentProps<typeof Guide>): VNode | null {
  const [isWide, setIsWide] = useState(wide.matches);
  useEffect(() => {
    const stop = new AbortController();
    wide.addEventListener('change', ({ matches }) => setIsWide(matches), stop);
    return () => stop.abort();
  }, []);
  return isWide ? <Guide {...props} /> : null;
}
