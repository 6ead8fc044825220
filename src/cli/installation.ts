import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);
const manifest = require.resolve('longrest/package.json');

export const VERSION: string = require(manifest).version;

/** The path of a file that ships in the package. */
export function installedFile(path: string): string {
  return join(dirname(manifest), path);
}
