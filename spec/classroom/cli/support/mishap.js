// Preloaded into the command: MISHAP="SIGKILL 3" strikes at its third change
// to the disk. A write that is struck gets half way.
const fs = require('node:fs');

const [mishap, turn] = process.env.MISHAP.split(' ');
let changes = 0;

for (const name of ['writeFileSync', 'renameSync']) {
  const real = fs[name];
  fs[name] = (path, data) => {
    if (++changes === Number(turn)) {
      if (name === 'writeFileSync') real(path, data.slice(0, data.length / 2));
      if (mishap.startsWith('SIG')) process.kill(process.pid, mishap);
      else throw Object.assign(new Error(mishap), { code: mishap, path });
    }
    return real(path, data);
  };
}
