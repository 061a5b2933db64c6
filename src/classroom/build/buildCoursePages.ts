// Usage: tsx src/classroom/build/buildCoursePages.ts FOLDER
import { buildCoursePages } from './site/coursePages';

buildCoursePages(process.argv[2]);
