/** Trying again after a failure that will pass. */

import { Failure } from "./api.js";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;

/**
 * Calls `attempt` until it succeeds or fails for good.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(failure: Failure) => void} onSetback
 * @returns {Promise<T>}
 */
export async function persist(attempt, onSetback) {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Failure && error.passing)) throw error;
      onSetback(error);
      await pause(failures, error.retryAfter);
    }
  }
}

/**
 * Waits longer after each failure, but not once the network is back. The random part keeps all of a
 * restarted server's browsers from returning at once.
 * @param {number} failures
 * @param {number} retryAfter The least wait that the server asked for, in seconds.
 * @returns {Promise<void>}
 */
export function pause(failures, retryAfter) {
  const backoff = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (1 + Math.random() / 2);
  return new Promise((resolve) => {
    const timer = setTimeout(wake, Math.max(backoff, retryAfter * 1000));
    addEventListener("online", wake);
    function wake() {
      clearTimeout(timer);
      removeEventListener("online", wake);
      resolve();
    }
  });
}
