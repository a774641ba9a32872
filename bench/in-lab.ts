// Runs one part that previews, inside the lab, and prints its rows as JSON.
import { greenPreview, noisyProgram, verification } from "./previews.ts";

const parts = { greenPreview, noisyProgram, verification };
console.log(JSON.stringify(await parts[process.argv[2] as keyof typeof parts]()));
