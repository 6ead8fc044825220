import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Chart } from '../../../report/charts/chart.ts';
import { complain } from '../parts/notices.tsx';
import { workers } from '../workers/page-workers.ts';
import type { Painting } from '../workers/painter.ts';

/** How long a chart that is already out of date may take to finish, so that a drag shows something on its way. */
const GRACE_MILLISECONDS = 400;

const NEAR_PIXELS = 250;

let lastInLine: Promise<unknown> = Promise.resolve();

/** Settles once the page has shown what it was just told, and the charts in view are drawn. */
export async function allPainted(): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  await lastInLine;
}

/** The width of an element while it is on the screen or near it, and otherwise 0. */
function useWidthInView(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  const [isNear, setNear] = useState(false);
  useLayoutEffect(() => {
    const shown = element.current as HTMLElement;
    // The observers first report a frame later, when the trials would have taken the cores.
    const { top, bottom } = shown.getBoundingClientRect();
    setWidth(shown.clientWidth);
    setNear(bottom > -NEAR_PIXELS && top < innerHeight + NEAR_PIXELS);
    const root = shown.closest('[role=tabpanel]');
    const observers = [
      new ResizeObserver(() => setWidth(shown.clientWidth)),
      new IntersectionObserver((changes) => setNear(changes.at(-1)?.isIntersecting ?? false), {
        root,
        rootMargin: `${NEAR_PIXELS}px`,
      }),
    ];
    for (const observer of observers) observer.observe(shown);
    return () => {
      for (const observer of observers) observer.disconnect();
    };
  }, []);
  return isNear ? width : 0;
}

/** Has a chart painted to fit an element, once it can be seen. The last painting stands until the next is ready. */
export function usePainting(
  chart: Chart,
  element: RefObject<HTMLElement | null>,
): (Painting & { chart: Chart }) | undefined {
  const width = useWidthInView(element);
  const [painting, setPainting] = useState<Painting & { chart: Chart; width: number }>();
  const latest = useRef(painting);
  latest.current = painting;
  useLayoutEffect(() => {
    if (width === 0 || (latest.current?.chart === chart && latest.current.width === width)) return;
    const stopping = new AbortController();
    let isWanted = true;
    lastInLine = lastInLine
      .then(async () => {
        if (isWanted)
          setPainting({
            ...(await workers.painter.ask('paint', { chart, width }, { signal: stopping.signal })),
            chart,
            width,
          });
      })
      .catch((error) => stopping.signal.aborted || complain(`“${chart.title}” could not be drawn.`)(error));
    return () => {
      isWanted = false;
      setTimeout(() => stopping.abort(), GRACE_MILLISECONDS);
    };
  }, [chart, width]);
  return painting;
}
