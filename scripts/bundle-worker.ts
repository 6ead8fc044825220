// Writes dist/worker.cjs, the engine alone. It takes a moment, and is all that the rule tests need built.
import { build } from 'esbuild';
import { ENGINE_BUILD } from './engine-build.ts';

export const worker = await build({
  ...ENGINE_BUILD,
  entryPoints: ['src/cli/pool/worker.ts'],
  outfile: 'dist/worker.cjs',
  metafile: true,
});
