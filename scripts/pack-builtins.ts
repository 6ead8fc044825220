// Packs the YAML under scenarios/*/ into one module, so that every host reads it without a file system or a YAML parse.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'yaml';

const files = readdirSync('scenarios', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.yaml') && path.includes('/') && !path.startsWith('cookbook/'))
  .sort();

const packed = Object.fromEntries(
  files.map((path) => {
    const data: unknown = parse(readFileSync(`scenarios/${path}`, 'utf8'), { merge: true, maxAliasCount: -1 });
    return [path.replace(/\.yaml$/, ''), JSON.stringify(data)];
  }),
);

writeFileSync(
  'src/scenario/builtins.generated.ts',
  `export const packedBuiltins: Record<string, string> = ${JSON.stringify(packed, null, 1)};\n`,
);
