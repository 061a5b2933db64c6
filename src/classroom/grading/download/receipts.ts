// Beside each attempt Blackboard puts a text file that says whose it is.
import { oneLine } from '../text';
import type { Receipt } from './FoundFile';
import { senderOf } from './platformNames';
import type { Upload } from './uploads';

export function isReceiptName(name = ''): boolean {
  const sender = senderOf(name);
  return sender?.platform === 'Blackboard' && !sender.fileName;
}

/** It begins "Name: Zoë Adams (zadams)". */
export function readReceipt(text: string): Receipt | undefined {
  const [, name, id] = /^[^:\n]+: *(.+) \((\S+)\) *$/m.exec(text) ?? [];
  return name ? { name: oneLine(name), id } : undefined;
}

/** Names the senders. A receipt with no file beside it is a typed answer. */
export function withReceipts(uploads: Upload[]): Upload[] {
  const receipts = new Map<string, Receipt>();
  const withFiles = new Set<string>();
  for (const upload of uploads) {
    const [file] = upload.found;
    const receipt = file?.kind === 'file' && file.receipt;
    if (receipt) receipts.set(stemOf(upload), receipt);
    else withFiles.add(stemOf(upload));
  }
  return uploads.flatMap((upload) => {
    const { sender, path } = upload;
    const stem = stemOf(upload);
    const receipt = receipts.get(stem);
    if (!sender || !receipt || !stem.includes(`_${receipt.id}_attempt_`)) {
      return upload;
    }
    if (isReceiptName(path.at(-1)) && withFiles.has(stem)) return [];
    return { ...upload, sender: { ...sender, ...receipt, others: [] } };
  });
}

function stemOf({ path }: Upload): string {
  return /^.+?_attempt_[\d-]{19}/s.exec(path.at(-1) ?? '')?.[0] ?? '';
}
