// Plain JavaScript, because it also runs before anything is installed.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || major === 21 || (major === 20 && minor < 19)) {
  console.error(
    `This needs Node 20.19 or a later 20, or Node 22 or later. You have ${process.versions.node}.\n` +
      'Get it from https://nodejs.org and try again.',
  );
  process.exit(2);
}
