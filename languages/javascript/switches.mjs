// Tells a solution with many edits in it which one is on. ../fixes.md has the protocol.

/** Gives the job's lines without their switches, and a function that sets the switch of one. */
export function takeSwitches(job, report) {
  if (!job[0]?.startsWith('\x0e')) return { lines: job, select() {} };
  let on = 0;
  // A file may call its function on samples of its own as it loads, which say nothing of the board.
  let isLoading = false;
  const see = (value) => {
    if (!isLoading) report(['seen', String(Number.isInteger(value) ? value : Boolean(value))]);
    return false;
  };
  Object.defineProperties(globalThis, { oxoSwitch: { value: () => on }, oxoSee: { value: see } });
  return {
    lines: job.map((line) => line.slice(line.indexOf(' ') + 1)),
    select(i, { forLoading = false } = {}) {
      on = parseInt(job[i].slice(1));
      isLoading = forLoading;
    },
  };
}
