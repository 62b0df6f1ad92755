// When things are run.

/** @param {number} time In milliseconds. */
export function pause(time) {
  return new Promise((resume) => setTimeout(resume, time));
}

/**
 * Runs a slow job for the newest state only.
 * @param {() => Promise<void>} job It reads the state when it starts.
 * @returns {() => Promise<void>} Starts the job, or has it run once more when it
 *   ends. Resolves when none is left to run.
 */
export function latest(job) {
  /** @type {Promise<void> | undefined} */
  let running;
  let isWanted = false;

  async function run() {
    try {
      while (isWanted) {
        isWanted = false;
        await job().catch((error) => {
          // The next run may do better.
          if (!isWanted) throw error;
        });
      }
    } finally {
      running = undefined;
    }
  }

  return () => {
    isWanted = true;
    running ??= run();
    return running;
  };
}
