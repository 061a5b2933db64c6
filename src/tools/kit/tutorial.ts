export async function writeTutorialKit(_outDir: string): Promise<void> {}
