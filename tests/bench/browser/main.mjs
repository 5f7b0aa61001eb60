// The browser's parts of the benchmark; tests/bench/run names one. It prints a line of JSON for each measurement.
import { screenshots } from "./pictures.mjs";
import { learning, solving } from "./races.mjs";
import { longestTask, manyFiles, panning, twentyMazes } from "./scale.mjs";
import { teaching } from "./teaching.mjs";
import { verdicts } from "./verdict.mjs";

const FAMILIES = ["perfect", "braided", "open", "ties"];

const PARTS = {
  async races() {
    for (const side of [1001, 4001]) {
      for (const family of FAMILIES) await solving(family, side);
    }
    await learning();
  },
  async scale() {
    await longestTask(FAMILIES);
    await panning();
    await twentyMazes(FAMILIES);
  },
  files: manyFiles,
  pictures: screenshots,
  verdict: verdicts,
  teaching,
};

await PARTS[process.argv[2]]();
