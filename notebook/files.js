// Bytes on their way between the user's computer and the host.

/** @param {Blob} file */
export function toBase64(file) {
  return /** @type {Promise<string>} */ (
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
      reader.onerror = () => reject(reader.error);
      reader.readAsDataURL(file);
    })
  );
}

/**
 * @param {string} base64
 * @param {string} type
 */
export function fromBase64(base64, type) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Blob([bytes], { type });
}

export const PICTURE_TYPES =
  "image/png, image/jpeg, image/gif, image/webp, image/svg+xml";

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/");
}

/**
 * Opens the browser's dialog. Nothing is called if that is cancelled.
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} wanted
 * @param {(files: File[]) => void} onChoose
 */
export function chooseFiles(wanted, onChoose) {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", ...wanted });
  input.addEventListener("change", () => {
    if (input.files?.length) onChoose([...input.files]);
  });
  input.click();
}

/** A browser may ask where to save before it reads the address. */
const ADDRESS_LIFETIME = 10 * 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFETIME);
}

/**
 * @param {string} name Without its extension.
 * @param {string} base64
 */
export function downloadZip(name, base64) {
  download(`${name}.zip`, fromBase64(base64, "application/zip"));
}

const MAX_NAME_LETTERS = 60;

/**
 * A name that every system allows. It may be empty.
 * @param {string} title
 */
export function asFileName(title) {
  const allowed = title.replace(/[\s\\/:*?"<>|]+/g, " ").replace(/^[. ]+/, "");
  const short = [...allowed].slice(0, MAX_NAME_LETTERS).join("");
  return short.replace(/[. ]+$/, "");
}
