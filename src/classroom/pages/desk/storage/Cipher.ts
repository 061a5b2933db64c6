import * as v from 'valibot';
import { InputError } from '../../../coursework/InputError';

const iterations = 600_000;
const ivBytes = 12;
const shortestPassphrase = 8;

const bytesShape = v.array(v.number());

/** What is stored in the open, so that a passphrase can be tried. */
export const lockShape = v.object({ salt: bytesShape, check: bytesShape });
type Lock = v.InferOutput<typeof lockShape>;

/** AES-GCM, with a key that is made from a passphrase and is never stored. */
export class Cipher {
  private constructor(
    private readonly key: CryptoKey,
    readonly lock: Lock,
  ) {}

  static async create(passphrase: string): Promise<Cipher> {
    if (passphrase.length < shortestPassphrase) {
      throw new InputError(`Use ${shortestPassphrase} characters or more.`);
    }
    const salt = [...crypto.getRandomValues(new Uint8Array(16))];
    const key = await keyFrom(passphrase, salt);
    return new Cipher(key, { salt, check: [...(await encrypt(key, ''))] });
  }

  static async open(passphrase: string, lock: Lock): Promise<Cipher> {
    const cipher = new Cipher(await keyFrom(passphrase, lock.salt), lock);
    await cipher.decrypt(Uint8Array.from(lock.check)).catch(() => {
      throw new InputError('That is not the passphrase.');
    });
    return cipher;
  }

  fits({ salt }: Lock): boolean {
    return salt.join() === this.lock.salt.join();
  }

  encrypt(text: string): Promise<Uint8Array> {
    return encrypt(this.key, text);
  }

  async decrypt(bytes: Uint8Array): Promise<string> {
    const method = { name: 'AES-GCM', iv: bytes.slice(0, ivBytes) };
    const plain = crypto.subtle.decrypt(method, this.key, bytes.slice(ivBytes));
    return new TextDecoder().decode(await plain);
  }
}

async function keyFrom(passphrase: string, salt: number[]): Promise<CryptoKey> {
  const { subtle } = crypto;
  const secret = new TextEncoder().encode(passphrase.normalize());
  return subtle.deriveKey(
    {
      name: 'PBKDF2',
      hash: 'SHA-256',
      salt: Uint8Array.from(salt),
      iterations,
    },
    await subtle.importKey('raw', secret, 'PBKDF2', false, ['deriveKey']),
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
}

async function encrypt(key: CryptoKey, text: string): Promise<Uint8Array> {
  const iv = crypto.getRandomValues(new Uint8Array(ivBytes));
  const plain = new TextEncoder().encode(text);
  const secret = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv },
    key,
    plain,
  );
  const bytes = new Uint8Array(ivBytes + secret.byteLength);
  bytes.set(iv);
  bytes.set(new Uint8Array(secret), ivBytes);
  return bytes;
}
