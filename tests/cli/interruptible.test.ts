import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('Ctrl-C breaks into work that never yields, and no later work starts', () => {
  const script = `
    import { interruptibly, stopping } from './src/cli/interruptible.ts';
    process.on('SIGINT', () => {});
    const endless = () => { process.kill(process.pid, 'SIGINT'); for (;;); };
    await Promise.allSettled([interruptibly(endless), interruptibly(() => console.log('started'))]);
    console.log(stopping.signal.aborted);`;
  const words = ['--import', 'tsx', '--input-type=module', '--eval', script];
  const ended = spawnSync(process.execPath, words, { encoding: 'utf8', timeout: 60_000, killSignal: 'SIGKILL' });
  expect(ended).toMatchObject({ status: 0, stdout: 'true\n' });
});
