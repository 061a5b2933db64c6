export async function buildTutorial(_outDir: string): Promise<void> {}
