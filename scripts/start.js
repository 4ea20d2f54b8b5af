import "./install.js";

// Imported only now, since it needs what was just installed.
const { serve } = await import("./local/serve.js");
try {
  await serve();
} catch (error) {
  console.error(`gistwire: ${error.message}`);
  process.exit(1);
}
