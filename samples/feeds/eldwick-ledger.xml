<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>The Eldwick Ledger (fiction)</title>
    <link>https://ledger.example/</link>
    <description>A sample feed. Its places, people and events are invented.</description>
    <item>
      <title>Sound Line settles ferry strike with 11 percent raise</title>
      <link>https://ledger.example/sound-line-settles</link>
      <pubDate>Fri, 18 Dec 2026 18:10:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>The five-day Marrow Bay ferry strike ended on Friday when crews accepted an 11 percent pay rise from Sound Line. The deal will cost the company about 2.3 million dollars a year.</p>
        <p>Sound Line had offered 7 percent, and the union had asked for 14. The company plans to ask the transport ministry for a higher subsidy for the Tern Island route.</p>
        <p>Island businesses lost an estimated 1.4 million dollars in the week before the holidays.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Landslip shuts coast railway as Storm Greta hits</title>
      <link>https://ledger.example/storm-greta-railway</link>
      <pubDate>Fri, 18 Dec 2026 12:40:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>The coast railway will be shut for at least two weeks after Storm Greta set off a landslip near Eldwick early on Friday. Buses will replace trains to Marrow Bay from Saturday.</p>
        <p>The storm also cut power to 18,000 homes, according to Coast Power. About 900 tonnes of earth must be cleared before engineers can inspect the track.</p>
        <p>Insurers expect the storm to cost more than any on the north coast in a decade.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Halden Turbines to build blade factory in Eldwick</title>
      <link>https://ledger.example/halden-blade-factory</link>
      <pubDate>Fri, 18 Dec 2026 08:30:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Halden Turbines will build a factory for wind turbine blades at Eldwick docks and employ 450 people there by 2029, the company said on Friday. The plant will stand on the site of the shipyard that closed in 2019.</p>
        <p>Former shipyard workers will be offered the first interviews. The regional government is paying 12 million dollars to deepen the harbour.</p>
        <p>The first blades are meant for the Outer Bank wind farm.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
