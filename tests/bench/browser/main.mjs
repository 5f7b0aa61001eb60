// The browser part of the benchmark; tests/bench/run calls it. It prints a line of JSON for each measurement.
import { learning, solving } from "./races.mjs";
import { longestTask, panning, twentyMazes } from "./scale.mjs";

const FAMILIES = ["perfect", "braided", "open", "ties"];

for (const side of [1001, 4001]) {
  for (const family of FAMILIES) await solving(family, side);
}
await learning();
await longestTask(FAMILIES);
await panning();
await twentyMazes(FAMILIES);
