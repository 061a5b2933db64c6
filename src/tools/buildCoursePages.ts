// Usage: tsx src/tools/buildCoursePages.ts FOLDER
import { buildCoursePages } from './site/coursePages';

buildCoursePages(process.argv[2]);
