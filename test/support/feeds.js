import { readFileSync } from "node:fs";

export const SAMPLE_FEED = readFileSync("samples/feed.xml", "utf8");

/** An RSS feed. An item's `text` is its whole article, and a `teaser` is only its description. */
export function rss(items, { title = "Mock News", site = "https://news.example" } = {}) {
  const entries = items.map(({ id, title, date, text, teaser, link = `${site}/${id}` }) => {
    const fields = [
      `<guid isPermaLink="false">${id}</guid><title><![CDATA[${title}]]></title>`,
      link && `<link>${link}</link>`,
      date && `<pubDate>${new Date(date).toUTCString()}</pubDate>`,
      teaser && `<description><![CDATA[${teaser}]]></description>`,
      text && `<content:encoded><![CDATA[${paragraphs(text)}]]></content:encoded>`,
    ];
    return `<item>${fields.filter(Boolean).join("")}</item>`;
  });
  return `<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
    <channel><title>${title}</title>${entries.join("\n")}</channel></rss>`;
}

export function paragraphs(text) {
  return text.replace(/.+/g, (line) => `<p>${line.replaceAll("<", "&lt;")}</p>`);
}

/** A fictional story that runs over three days, and one article about something else. */
export const FIRE = {
  id: "fire",
  title: "Granary fire forces hundreds from their homes in Oxley",
  date: "2026-03-02T08:00:00Z",
  text: `A fire at the Oxley granary forced 400 people from their homes on Monday morning.
Twelve engines were sent to the granary, where flames rose higher than the church tower.
Smoke from the fire closed the motorway and both primary schools in the town.
The granary was built in 1911 and held most of the valley's barley harvest.
Residents were taken by bus to a sports hall, where volunteers served them breakfast.
Trains between the coast and the capital were diverted for most of the day.
The fire brigade said that nobody had been hurt and that the wind was dropping.`,
};
export const CAUSE = {
  id: "cause",
  title: "Faulty dryer blamed for Oxley granary fire",
  date: "2026-03-03T10:00:00Z",
  text: `Investigators traced the Oxley granary fire to a faulty grain dryer on Tuesday.
A thermostat in the dryer had failed two inspections last year, according to their report.
The company that owns the granary said it had ordered a replacement part in January.
Insurers estimate the damage from the fire at nine million pounds, including lost stock.
Farmers who stored crops there will meet their lawyers at the corn exchange next week.
The manufacturer, which stopped selling the model a decade ago, declined to comment.
Safety officials have ordered checks on forty similar machines across the county.`,
};
export const REBUILD = {
  id: "rebuild",
  title: "Oxley granary to be rebuilt after fire",
  date: "2026-03-05T15:00:00Z",
  text: `The Oxley granary will be rebuilt in steel by next autumn, its owners promised three days after the fire.
Architects plan to keep the brick facade of the granary, which survived the fire almost intact.
Sprinklers and heat sensors will be fitted on every floor of the new building.
All thirty employees will keep their jobs and work from a rented depot in the meantime.
The parish council welcomed the announcement and offered to speed up planning permission.
A brewery in the next village has lent its silos to growers until the work is done.
Demolition of the unsafe eastern wall is due to start before the end of the month.`,
};
export const CHESS = {
  id: "chess",
  title: "Retired baker wins county chess title",
  date: "2026-03-04T12:00:00Z",
  text: `A retired baker won the county chess title on Wednesday after a final that lasted six hours.
She gave up her queen on the thirtieth move to trap the defending champion's king.
The tournament drew a record ninety players, the youngest of whom was seven years old.
Her prize is a silver cup and a place in the national championship in August.
She learned chess from a library book while waiting for dough to rise on night shifts.
The runner-up, a dentist, said he had not seen the sacrifice coming at all.
Organisers hope to move the event to a larger hall when it returns next spring.`,
};
