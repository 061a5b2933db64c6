/** Puts a file among the browser's downloads. */
export function saveFile(name: string, data: string | Uint8Array): void {
  const content = typeof data === 'string' ? data : data.slice();
  const blob = new Blob([content], { type: 'application/octet-stream' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
}
