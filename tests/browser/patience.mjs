// Waiting for a state, and never for a time.

import assert from "node:assert/strict";

/** Only a test that fails waits this long. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/** Slow tests that repeat one job then do it for every case, and not for a sample. */
export const THOROUGH = process.env.THOROUGH === "1";

/** Waits until `read` gives `expected`. */
export async function eventually(read, expected) {
  for (
    const deadline = Date.now() + PATIENCE;
    ;
    await new Promise((resume) => setTimeout(resume, 25))
  ) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
