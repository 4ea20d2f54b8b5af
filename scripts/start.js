import "./install.js";

// When npm is terminated, the shell between it and this process dies without passing the signal on.
if (process.env.npm_lifecycle_event === "start") {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.exit(), 100).unref();
}

// Imported only now, since it needs what was just installed.
const { serve } = await import("./local/serve.js");
try {
  await serve();
} catch (error) {
  console.error(`gistwire: ${error.message}`);
  process.exit(1);
}
