// Bundling cuts start-up time, and lets esbuild write the engine's enums as plain numbers.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { WORKER_BUILD } from './worker-build.ts';

rmSync('dist', { recursive: true, force: true });

const forNode = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  packages: 'external',
  outdir: 'dist',
} as const;

// A page from file:// cannot load a module, so its script is one function that is written into the page.
const forPages = { bundle: true, format: 'iife', target: 'es2022', minify: true, outdir: 'dist' } as const;

await Promise.all([
  build({ ...forNode, entryPoints: { longrest: 'src/cli/main.ts', index: 'src/index.ts' }, splitting: true }),
  build({ ...WORKER_BUILD, entryPoints: ['src/cli/pool/worker.ts'], outfile: 'dist/worker.cjs' }),
  build({ ...forPages, entryPoints: { 'report-page': 'src/web/report/main.ts' } }),
  build({ ...forPages, entryPoints: { 'report-page': 'src/web/report/page.css' } }),
]);
