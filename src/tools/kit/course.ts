export async function writeCourseKit(_outDir: string): Promise<void> {}
