import { poisonScratchAfterUse } from "../../core/scratch.ts";

poisonScratchAfterUse();
