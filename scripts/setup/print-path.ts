// Fetches the build's tools, and prints a PATH that has them as its last line.

import { provideBuildTools } from './tools.ts';

provideBuildTools();
console.log(process.env.PATH);
