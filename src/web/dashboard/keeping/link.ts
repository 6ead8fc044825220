import { fromBase64url } from '@exodus/bytes/base64.js';
import { LIMITS } from '../../../scenario/limits.ts';
import { InputError } from '../../../scenario/read/problem.ts';
import { deflated } from '../page/packing.ts';

/** Format 1 is the scenario's text in UTF-8, compressed by zlib, in base64url. */
const FORMAT = 1;
const MARK = '#scenario=';
/** A character of a scenario takes at most three bytes. */
const MOST_BYTES = 3 * LIMITS.fileCharacters;
/** Deflate makes at most about a thousand bytes of one, so a slice this long can never fill the memory. */
const SLICE_BYTES = 1024;

export const isLink = (address: string) => address.includes(MARK);

/** The end of an address that holds a scenario. A browser sends what follows the # to no server. */
export async function packLink(text: string): Promise<string> {
  return `${MARK}${FORMAT}.${await deflated(text)}`;
}

/** Throws an InputError that says what is wrong with the link. */
export async function unpackLink(address: string): Promise<string> {
  const tooLong = new InputError(
    `This link holds more than a scenario may, which is ${LIMITS.fileCharacters.toLocaleString('en')} characters.`,
  );
  const damaged = new InputError('This link is damaged or cut short. Ask for it again, or for the scenario as a file.');
  if (address.length > 2 * MOST_BYTES) throw tooLong;
  // Mail breaks a long line, and a sentence puts its stop after it.
  const [, format, code] = /^(\d+)\.([\w-]*)/.exec(address.split(MARK)[1]?.replace(/\s|%20|%0A/g, '') ?? '') ?? [];
  if (Number(format) > FORMAT)
    throw new InputError('This link was made by a newer Longrest. Open it with that version.');
  if (code === undefined || Number(format) !== FORMAT) throw damaged;

  let text = '';
  try {
    const reader = inSlices(fromBase64url(code))
      .pipeThrough(new DecompressionStream('deflate'))
      .pipeThrough(new TextDecoderStream('utf-8', { fatal: true }))
      .getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      text += piece.value;
      if (text.length > LIMITS.fileCharacters) break;
    }
    await reader.cancel();
  } catch {
    throw damaged;
  }
  if (text.length > LIMITS.fileCharacters) throw tooLong;
  return text;
}

function inSlices(bytes: Uint8Array): ReadableStream<BufferSource> {
  let from = 0;
  return new ReadableStream({
    pull(stream) {
      if (from >= bytes.length) return stream.close();
      stream.enqueue(bytes.slice(from, from + SLICE_BYTES));
      from += SLICE_BYTES;
    },
  });
}
