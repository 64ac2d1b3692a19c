import { readFile } from "./read-file";

/** More than any phone's photo. A larger file could exhaust a phone's memory. */
export const MAX_PICTURE_FILE_BYTES = 30_000_000;

/** Lossless first. A browser that cannot write WebP gives PNG again. */
const TYPES = ["image/png", "image/webp", "image/jpeg"];
const QUALITY = 0.85;
const SHRINK = 0.8;

/** Whether nothing of what is drawn would show on white. */
function isWhite(pen: CanvasRenderingContext2D): boolean {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return data.every((value, at) => at % 4 === 3 || value > 215 || (data[at | 3] ?? 0) < 128);
}

/**
 * Redraws any picture that the browser can show, opaque and within these bounds, and gives the
 * new file in Base64. That also drops whatever else the file held, such as where it was taken.
 */
export async function scalePicture(file: Blob, maxSide: number, maxBytes: number): Promise<string> {
  const image = new Image();
  image.src = await readFile(file, "readAsDataURL");
  await image.decode();
  // A drawing may have no size of its own, and can be enlarged without loss.
  const width = image.naturalWidth || maxSide;
  const height = image.naturalHeight || maxSide;
  const fitting = maxSide / Math.max(width, height);
  const canvas = document.createElement("canvas");
  for (
    let scale = file.type === "image/svg+xml" ? fitting : Math.min(1, fitting);
    ;
    scale *= SHRINK
  ) {
    canvas.width = Math.max(1, Math.round(width * scale));
    canvas.height = Math.max(1, Math.round(height * scale));
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("no canvas");
    pen.imageSmoothingQuality = "high";
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    pen.fillStyle = isWhite(pen) ? "#333" : "#fff";
    pen.globalCompositeOperation = "destination-over";
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const type of TYPES) {
      const data = canvas.toDataURL(type, QUALITY).split(",")[1] ?? "";
      if ((data.length * 3) / 4 <= maxBytes) return data;
    }
  }
}
