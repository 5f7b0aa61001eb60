// Starts the worker that reads pictures, and decodes them for it.
"use strict";

/** iOS refuses a canvas of more than 16 million pixels, so a picture is copied in strips. */
const STRIP_PIXELS = 1 << 22;

/* exported decodePicture */
/**
 * @param {Blob} file
 * @returns {Promise<[number, number, Uint8Array]>} The width, the height, and four bytes a pixel.
 */
async function decodePicture(file) {
  // Without conversion the colours are those that the command sees.
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const rows = Math.min(height, 4096, Math.ceil(STRIP_PIXELS / width));
  const context = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The picture is too wide for a canvas.");
  context.globalCompositeOperation = "copy";
  const rgba = new Uint8Array(width * height * 4);
  for (let top = 0; top < height; top += rows) {
    context.drawImage(bitmap, 0, -top);
    rgba.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, top * width * 4);
  }
  bitmap.close();
  return [width, height, rgba];
}

/** @param {unknown} error */
function reportNotStarted(error) {
  postMessage(["unloaded", String(error)]);
}

try {
  importScripts(`pictures.js${location.search}`);
  wasm_bindgen({ module_or_path: `pictures_bg.wasm${location.search}` }).catch(reportNotStarted);
} catch (error) {
  reportNotStarted(error);
}
