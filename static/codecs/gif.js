// The pixels of a GIF, by omggif.

import { GifReader, GifReaderLZWOutputIndexStream, GifWriter } from "../vendor/gif.js";

const MOST_CODES = 4096;

/**
 * The places in the palette of the one frame, which is not interlaced.
 * @param {Uint8Array} gif
 */
export function gifIndices(gif) {
  const frame = new GifReader(gif).frameInfo(0);
  const count = frame.width * frame.height;
  const indices = new Uint8Array(checkedLength(gif, frame.data_offset, count));
  GifReaderLZWOutputIndexStream(gif, frame.data_offset, indices, indices.length);
  return indices.subarray(0, count);
}

/**
 * How many pixels the codes make by the time they have made `count`. Throws if they are invalid or
 * too few, since omggif would then make pixels up, or never return.
 * @param {Uint8Array} gif
 * @param {number} at
 * @param {number} count
 */
function checkedLength(gif, at, count) {
  const leastBits = gif[at++] + 1;
  const clear = 1 << (leastBits - 1);
  const lengths = new Uint16Array(MOST_CODES).fill(1, 0, clear);
  let [codeBits, next, previous] = [leastBits, clear + 2, 0];
  let [length, inBlock, bits, bitCount] = [0, 0, 0, 0];
  while (length < count) {
    for (; bitCount < codeBits; bitCount += 8, inBlock--) {
      inBlock ||= gif[at++];
      if (!inBlock) throw new Error("too few pixels");
      bits |= gif[at++] << bitCount;
    }
    const code = bits & ((1 << codeBits) - 1);
    bits >>= codeBits;
    bitCount -= codeBits;
    if (code === clear) {
      [codeBits, next, previous] = [leastBits, clear + 2, 0];
      continue;
    }
    if (previous && next < MOST_CODES) {
      lengths[next++] = previous + 1;
      if (next >= 1 << codeBits && next < MOST_CODES) codeBits++;
    }
    if (code >= next || code === clear + 1) throw new Error("invalid code");
    previous = lengths[code];
    length += previous;
  }
  return length;
}

/**
 * A GIF of these places in a palette.
 * @param {Uint8Array} indices
 * @param {number} width
 * @param {number} height
 * @param {number} colours a power of two
 */
export function gifOf(indices, width, height, colours) {
  // With four colours even noise packs to well under a byte a pixel, and no code has over 12 bits.
  const file = new Uint8Array(indices.length * (colours > 4 ? 2 : 1) + 1024);
  const writer = new GifWriter(file, width, height, { palette: Array(colours).fill(0) });
  writer.addFrame(0, 0, width, height, indices);
  return file.subarray(0, writer.end());
}
