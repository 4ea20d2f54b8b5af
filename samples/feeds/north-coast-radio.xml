<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>North Coast Radio (fiction)</title>
    <link>https://ncradio.example/</link>
    <description>A sample feed. Its places, people and events are invented.</description>
    <item>
      <title>Crews vote to end Marrow Bay ferry strike</title>
      <link>https://ncradio.example/ferry-vote</link>
      <pubDate>Fri, 18 Dec 2026 16:55:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Ferry crews in Marrow Bay voted on Friday to end the strike that has cut off Tern Island since Monday. They accepted a pay rise of 11 percent over three years from the operator, Sound Line.</p>
        <p>Sound Line also dropped its plan to sail night ferries with a single deckhand. The mediator, Tomas Okonjo, said the deal was reached after 19 hours of talks.</p>
        <p>Fares will not rise before April, the company said.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Storm Greta leaves 18,000 homes without power</title>
      <link>https://ncradio.example/storm-greta-power</link>
      <pubDate>Fri, 18 Dec 2026 09:15:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Storm Greta left 18,000 homes on the north coast without power on Friday, after overnight gusts of up to 142 kilometres an hour brought down trees and lines. Coast Power expects to reconnect most homes by Saturday night.</p>
        <p>The coast railway is closed between Marrow Bay and Eldwick, where a landslip has buried the track. No serious injuries have been reported.</p>
        <p>Forecasters say the wind will ease through the afternoon.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Saltmarsh to get flood barrier after council vote</title>
      <link>https://ncradio.example/flood-barrier-vote</link>
      <pubDate>Thu, 17 Dec 2026 22:05:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>A flood barrier will be built to protect 1,900 homes in Saltmarsh, after Marrow Bay council backed the 54 million dollar scheme on Thursday night. Work is due to start in April.</p>
        <p>The wall was moved inland to protect the estuary's wintering birds, and the Estuary Trust has withdrawn its objection. Four councillors voted against the barrier, saying that it would push floodwater towards Eldwick.</p>
        <p>Insurers have promised to review cover for Saltmarsh once the gate is in place.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Schoolgirl's comet gets her name</title>
      <link>https://ncradio.example/comet-named</link>
      <pubDate>Wed, 16 Dec 2026 10:10:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>A comet found by Nadia Ferreira, a 16-year-old pupil from Marrow Bay, has been named Comet Ferreira. She spotted it in photographs taken at the Gull Point observatory for a school project.</p>
        <p>Astronomers confirmed the discovery on Tuesday. The comet will be closest to Earth on 9 February, and will not return for 412 years.</p>
        <p>Ferreira said she had first taken it for dust on the lens.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
