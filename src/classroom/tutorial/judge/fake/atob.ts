// linkedom unpacks its table of HTML's entities as it loads, and needs this.
const digits =
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

globalThis.atob = (text) => {
  const letters: string[] = [];
  let [bits, count] = [0, 0];
  for (const digit of text.replace(/=+$/, '')) {
    bits = (bits << 6) | digits.indexOf(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    letters.push(String.fromCharCode((bits >> count) & 255));
  }
  return letters.join('');
};
