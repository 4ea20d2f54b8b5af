// A fictional article, and a page for it with all that usually stands around one.

export const HEADLINE = "Port Ansel votes to rebuild its sea wall";

export const PARAGRAPHS = [
  "The council of Port Ansel voted on Tuesday to rebuild the sea wall that a storm broke in November.",
  "The work will cost £14 million and take two years, the council said. Half of the money will come from a national flood fund.",
  "The storm flooded 212 homes and closed the harbour for nine days. Forty families are still living in hotels.",
  "Engineers found that the old wall, built in 1931, stood on timber piles that had rotted. The new wall will be a metre higher and rest on steel.",
  "Fishing crews fear that the work will block the harbour mouth in the herring season. The council has promised to keep one channel open.",
  "Shops on the quay lost about a third of their winter trade, according to the traders’ association. Two cafés have not reopened.",
  "Building is due to start in April, once the national flood fund has signed off the design. A public meeting will be held at the town hall next week.",
];

export const paragraphsHtml = (paragraphs = PARAGRAPHS) =>
  paragraphs.map((text) => `<p>${text}</p>`).join("\n");

const RUMOURS = ["The sea wall has collapsed again", "The sea wall fund has run dry"];
/** A list whose items would misinform on their own, and the one bullet that it must make. */
export const FALSE_CLAIMS = {
  html: `<p>These claims are false:</p><ul>${RUMOURS.map((text) => `<li>${text}.</li>`).join("")}</ul>`,
  point: `These claims are false: ${RUMOURS.join("; ")}.`,
};

export function newsPage({ body = paragraphsHtml(), head = "", after = "", lang = "en-GB" } = {}) {
  return `<!doctype html>
<html lang="${lang}">
<head>
<title>${HEADLINE} | The Ansel Courier</title>
<meta property="article:published_time" content="2027-01-12T09:30:00Z">${head}
<script>document.title += "<p>A script is not prose.</p>";</script>
</head>
<body class="has-sidebar">
<header><nav><a href="/">Home</a> <a href="/sport">Sport</a></nav></header>
<main>
<article>
<h1>${HEADLINE}</h1>
<p class="byline">By the Courier’s staff.</p>
<figure><img src="wall.jpg" alt=""><figcaption>The broken wall at low tide.</figcaption></figure>
${body}
<div class="ad-slot">Buy two umbrellas and get a third free.</div>
<ul><li><a href="/ferry">Ferry fares will rise in the spring</a></li></ul>
</article>
${after}
</main>
<footer><p>All of this page is fiction.</p></footer>
</body>
</html>
`;
}
