export async function buildLab(_outDir: string): Promise<void> {}
