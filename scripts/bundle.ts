// Bundling cuts start-up time, and lets esbuild write the engine's enums as plain numbers.
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { bundleDashboard } from './bundle-dashboard.ts';
import { ENGINE_BUILD } from './engine-build.ts';
import { licensesOf } from './licenses.ts';

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'types') rmSync(`dist/${name}`, { recursive: true });

// Loading libraries file by file would take a third of a small run's time. These two load files of their own.
const forNode = { external: ['piscina', '@resvg/resvg-js'], metafile: true } satisfies BuildOptions;
const WITH_REQUIRE =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";

// A page from file:// cannot load a module, so its script is one function that is written into the page.
const forPages = { bundle: true, format: 'iife', target: 'es2022', minify: true, outdir: 'dist' } as const;

const report = Promise.all(
  ['main.ts', 'page.css'].map(async (file) => {
    const entryPoints = { 'report-page': `src/web/report/${file}` };
    return (await build({ ...forPages, entryPoints, metafile: true })).metafile;
  }),
);

const [core, painter, { worker }] = await Promise.all([
  build({
    ...ENGINE_BUILD,
    ...forNode,
    stdin: {
      contents: "export * as library from './src/index.ts'; export { main } from './src/cli/main.ts';",
      resolveDir: '.',
    },
    // An entry that is no file has no tsconfig.json, from which esbuild would take this.
    banner: { js: '"use strict";' },
    define: { 'import.meta.url': '__filename' },
    outfile: 'dist/core.cjs',
  }),
  build({
    ...ENGINE_BUILD,
    ...forNode,
    entryPoints: ['src/cli/pictures/painter-process.ts'],
    // Vega waits for an import at its top level, which only a module can.
    format: 'esm',
    banner: { js: WITH_REQUIRE },
    minify: true,
    outfile: 'dist/painter.js',
  }),
  import('./bundle-worker.ts'),
  bundleDashboard(forPages, report),
]);

// The command and the library are each a few lines that lead into the core.
const names = Object.keys(createRequire(import.meta.url)('../dist/core.cjs').library);
writeFileSync(
  'dist/index.js',
  `${WITH_REQUIRE}\nexport const { ${names.join(', ')} } = require('./core.cjs').library;\n`,
);
writeFileSync('dist/longrest.js', `#!/usr/bin/env node\n${WITH_REQUIRE}\nawait require('./core.cjs').main();\n`, {
  mode: 0o755,
});

// Their packages are ten times the size of these three.
const FONTS = [
  'node_modules/@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf',
  'node_modules/@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf',
  'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf',
];
for (const font of FONTS) cpSync(font, `dist/fonts/${basename(font)}`);

const heavy = Object.keys(worker.metafile.inputs).find((path) => /node_modules\/(zod|yaml|vega[^/]*)\//.test(path));
if (heavy) throw new Error(`Every worker would have to load ${heavy}.`);

const bundled = [core.metafile, painter.metafile, worker.metafile, ...(await report)];
writeFileSync('dist/LICENSES.txt', licensesOf(bundled, FONTS).join('\n\n'));
