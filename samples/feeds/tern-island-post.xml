<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>Tern Island Post (fiction)</title>
    <link>https://ternpost.example/</link>
    <description>A sample feed. Its places, people and events are invented.</description>
    <item>
      <title>Island ferries to sail again on Saturday after crews back deal</title>
      <link>https://ternpost.example/ferries-sail-saturday</link>
      <pubDate>Fri, 18 Dec 2026 17:25:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Ferries will return to Tern Island on Saturday after Sound Line crews accepted an 11 percent pay rise and ended their five-day strike. The first sailing leaves Marrow Bay at 6 a.m. and will carry food, fuel and post.</p>
        <p>The island's supermarket expects to lift rationing by Sunday. Its manager, Petra Lund, said six lorries were already waiting at the terminal.</p>
        <p>The secondary school will reopen after the holidays. Island councillors want a guaranteed minimum service written into Sound Line's next contract.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Storm Greta tears roof from island school gym</title>
      <link>https://ternpost.example/storm-greta-school-gym</link>
      <pubDate>Fri, 18 Dec 2026 07:50:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Storm Greta tore the roof from the gym of Tern Island's primary school early on Friday and cut power to most of the island. Nobody was hurt.</p>
        <p>Gusts of 142 kilometres an hour were measured at the lighthouse, the strongest since 1987. Engineers from Coast Power were flown in by helicopter at dawn.</p>
        <p>The community hall is open to anyone who needs heat or a hot meal.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Record year for seal pups at Skerry Sands</title>
      <link>https://ternpost.example/seal-pups-record</link>
      <pubDate>Thu, 17 Dec 2026 11:00:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Wardens have counted 1,140 grey seal pups at Skerry Sands this winter, the most since records began in 1972. The colony has doubled in ten years.</p>
        <p>Head warden Colm Avery credited a ban on dogs and a good run of sand eels. The beach stays closed to walkers until the end of January.</p>
        <p>Visitors can watch the seals from a new hide on the dunes, which opens at weekends.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Shelves bare on third day of ferry strike</title>
      <link>https://ternpost.example/ferry-strike-shelves</link>
      <pubDate>Wed, 16 Dec 2026 15:30:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Tern Island ran out of fresh food on Wednesday, the third day of the strike by Sound Line ferry crews. The supermarket has no milk or bread, and fuel is rationed.</p>
        <p>A retired judge, Tomas Okonjo, will chair talks between the union and Sound Line on Thursday. Islanders have set up a rota of fishing boats to reach the mainland.</p>
        <p>The doctor's surgery said it had enough medicine for ten days.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
