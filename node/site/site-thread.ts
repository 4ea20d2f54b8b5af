import { parentPort, workerData } from "node:worker_threads";
import { planPages } from "./plan-pages.ts";

for await (const planned of planPages(workerData)) parentPort?.postMessage(planned);
