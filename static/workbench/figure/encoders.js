// The ways from an animation's painted frames to its file.

/** @import { Player } from "../../applet/player.js" */
/** @import { FilmFacts } from "../../applet/types.js" */

/**
 * @typedef {object} Encoder
 * @property {(index: number) => Promise<unknown>} add the frame that is on the canvas
 * @property {() => Promise<Uint8Array<ArrayBuffer>>} finish
 * @property {() => unknown} [abandon]
 */

/** @typedef {(player: Player, canvas: OffscreenCanvas, facts: FilmFacts) => Promise<Encoder>} Opener */

const MOST_MEGABYTES = 64; // as pylife/core/limits.py has it for any file

/** @type {Record<"gif" | "webp" | "mp4", Opener>} */
export const ENCODERS = {
  // Python adds each frame as it lays it out.
  gif: async (player) => ({ add: async () => {}, finish: () => player.ask("figure.finish") }),
  webp: async (player, canvas) => ({
    add: async () => player.ask("figure.add_webp", {}, await encoded(canvas, "webp")),
    finish: () => player.ask("figure.finish"),
  }),
  mp4: openVideo,
};

/**
 * @param {OffscreenCanvas} canvas
 * @param {"png" | "webp"} format
 */
export async function encoded(canvas, format) {
  // At a quality of 1, a WebP loses nothing. A browser that has no encoder for it gives a PNG.
  const blob = await canvas.convertToBlob({ type: `image/${format}`, quality: 1 });
  if (blob.type !== `image/${format}`) {
    throw new Error("This browser cannot make WebP files. Choose GIF or MP4.");
  }
  return new Uint8Array(await blob.arrayBuffer());
}

/** @type {Opener} */
async function openVideo(_player, canvas, { size: [width, height], fps }) {
  const video = await import("../../vendor/video.js").catch(() => {
    throw new Error("The video writer could not be loaded. Reload the page.");
  });
  // WebKitGTK crashes if an encoder is its first use of media: https://webkit.org/b/320327
  document.createElement("video").canPlayType("video/mp4");
  const quality = new video.Quality("very-high");
  const codec = await video.getFirstEncodableVideoCodec(["avc", "vp9", "av1"], {
    width,
    height,
    quality,
  });
  if (!codec) {
    throw new Error("This browser cannot make a video of this size. Try another, or choose GIF.");
  }
  let bytes = 0;
  const onEncodedPacket = (/** @type {{ byteLength: number }} */ packet) => {
    bytes += packet.byteLength;
  };
  const source = new video.CanvasSource(canvas, { codec, quality, onEncodedPacket });
  const target = new video.BufferTarget();
  const format = new video.Mp4OutputFormat({ fastStart: "in-memory" });
  const output = new video.Output({ format, target });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  return {
    add: async (index) => {
      await source.add(index / fps, 1 / fps);
      if (bytes <= MOST_MEGABYTES << 20) return;
      const advice = "Ask for fewer frames, or a smaller size.";
      throw new Error(`The file is too large: the limit is ${MOST_MEGABYTES} MB. ${advice}`);
    },
    finish: async () => {
      await output.finalize();
      return new Uint8Array(/** @type {ArrayBuffer} */ (target.buffer));
    },
    abandon: () => output.cancel(),
  };
}
