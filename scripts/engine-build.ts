/**
 * How whatever plays trials is bundled. V8 treats the functions and constants of a CommonJS bundle as fixed,
 * where in a module it checks each of them at every use.
 */
export const ENGINE_BUILD = {
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  minifySyntax: true,
} as const;
