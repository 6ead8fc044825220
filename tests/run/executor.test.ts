import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { keepBusy } from '../../src/run/executor.ts';

function* upTo(count) {
  for (let piece = 0; piece < count; piece++) yield piece;
}

test('two pieces wait for each worker, and each is played once', async () => {
  const played = [];
  let [busy, mostBusy] = [0, 0];
  await keepBusy({ workers: 3 }, upTo(20), async (piece) => {
    mostBusy = Math.max(mostBusy, ++busy);
    await setImmediate();
    played.push(piece);
    busy--;
  });
  expect([mostBusy, played]).toEqual([6, [...upTo(20)]]);
});

test('no piece is begun after one has failed', async () => {
  const begun = [];
  const playing = keepBusy({ workers: 1 }, upTo(20), async (piece) => {
    begun.push(piece);
    await setImmediate();
    if (piece === 0) throw new Error('broken');
  });
  await expect(playing).rejects.toThrow('broken');
  await setImmediate();
  expect(begun).toEqual([0, 1]);
});
