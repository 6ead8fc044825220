import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';

/** Data as compressed text, for a large part of the page. */
export type Packed<Data> = string & { readonly holds?: Data };

/** Compressed by zlib, in base64url. Links hold this too, so it may never change. */
export async function deflated(text: string): Promise<string> {
  const bytes = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await new Response(bytes).arrayBuffer()));
}

export const pack = <Data>(data: Data): Promise<Packed<Data>> => deflated(JSON.stringify(data));

export async function unpack<Data>(packed: Packed<Data>): Promise<Data> {
  const bytes = new Blob([fromBase64url(packed).slice()]).stream().pipeThrough(new DecompressionStream('deflate'));
  return (await new Response(bytes).json()) as Data;
}
