import { SingleBar } from 'cli-progress';
import type { Progress } from '../../run/simulation.ts';

/** Shows a bar with the time left while `work` runs, on a terminal only. */
export async function withProgress<Value>(
  work: (onProgress: (progress: Progress) => void) => Promise<Value>,
): Promise<Value> {
  if (!process.stderr.isTTY) return work(() => {});
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {value} of {total} trials  {eta_formatted} left',
    formatValue: (value, _options, type) =>
      type === 'value' || type === 'total' ? value.toLocaleString('en') : String(value),
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 24,
    etaBuffer: 40,
    clearOnComplete: true,
    linewrap: true,
  });
  try {
    return await work(({ done, total }) => {
      if (!bar.isActive) bar.start(total, done);
      bar.setTotal(total);
      bar.update(done);
    });
  } finally {
    bar.stop();
  }
}
