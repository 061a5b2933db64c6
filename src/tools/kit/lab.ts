export async function writeLabKit(_outDir: string): Promise<void> {}
