/** Reads a file as a data URL, or as text in the encoding that its byte order mark names. */
export function readFile(file: Blob, how: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader[how](file);
  });
}
