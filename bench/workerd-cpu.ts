import { existsSync, readdirSync, readFileSync } from "node:fs";

/**
 * The CPU time, in milliseconds, that the workerd processes started by this one have used so far.
 * It covers all their threads, and so the local stand-ins for D1, KV, R2 and the cache as well.
 */
export function workerdCpu(processes = workerdProcesses()): number {
  const nanoseconds = processes
    .flatMap((child) => readThreads(child, "schedstat"))
    .reduce((sum, line) => sum + Number.parseInt(line, 10), 0);
  return nanoseconds / 1e6;
}

/** The same for their main threads alone, without V8's background compiling and collecting. */
export function mainThreadCpu(processes: string[]): number {
  const read = (child: string) => readFileSync(`/proc/${child}/schedstat`, "utf8");
  return processes.reduce((sum, child) => sum + Number.parseInt(read(child), 10), 0) / 1e6;
}

/** The ids of the workerd processes that this one has started. */
export function workerdProcesses(): string[] {
  if (!existsSync("/proc/self/schedstat")) throw new Error("reading CPU time needs Linux's /proc");
  const processes = readThreads(process.pid, "children")
    .flatMap((children) => children.split(" ").filter(Boolean))
    .filter((child) => readFileSync(`/proc/${child}/comm`, "utf8").startsWith("workerd"));
  if (processes.length === 0) throw new Error("this process has started no workerd");
  return processes;
}

function readThreads(pid: number | string, file: string): string[] {
  const folder = `/proc/${pid}/task`;
  return readdirSync(folder).map((thread) => readFileSync(`${folder}/${thread}/${file}`, "utf8"));
}
