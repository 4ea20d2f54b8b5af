<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
  <channel>
    <title>The Marrow Bay Courier (fiction)</title>
    <link>https://courier.example/</link>
    <description>A sample feed. Its places, people and events are invented.</description>
    <item>
      <title>Ferry strike ends as crews accept three-year deal</title>
      <link>https://courier.example/ferry-strike-ends</link>
      <pubDate>Fri, 18 Dec 2026 16:40:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>The Marrow Bay ferry strike ended on Friday after crews voted 212 to 31 to accept a three-year pay deal. The agreement raises wages by 11 percent and keeps a second deckhand on every night crossing.</p>
        <p>Sound Line said the first ferry to Tern Island would sail at 6 a.m. on Saturday. A full timetable is expected by Monday, once the two oldest ships have been inspected. Season ticket holders will be refunded for the five days of the strike.</p>
        <p>"Nobody wanted to tie up the boats before the holidays," said Ilse Varga, who leads the crews' union. The chamber of commerce put the cost of the strike to island businesses at 1.4 million dollars.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Council approves Saltmarsh flood barrier</title>
      <link>https://courier.example/flood-barrier-approved</link>
      <pubDate>Thu, 17 Dec 2026 21:15:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Marrow Bay council approved the Saltmarsh flood barrier by nine votes to four on Thursday night. Councillors moved the wall 60 metres inland to spare the mudflats where curlews spend the winter.</p>
        <p>The new route adds 6 million dollars to the cost of the barrier, which the regional government has agreed to cover. Construction is due to begin in April and to last two years. Eleven allotments behind the old sea wall will have to move.</p>
        <p>Mayor Odile Brandt called the vote the most important of her term. The Estuary Trust said it would drop its planned legal challenge to the flood barrier.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Mediator called in as ferry strike empties island shelves</title>
      <link>https://courier.example/ferry-strike-mediator</link>
      <pubDate>Wed, 16 Dec 2026 12:05:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>The transport ministry appointed a retired judge, Tomas Okonjo, on Wednesday to mediate in the Marrow Bay ferry strike. Talks between Sound Line and the union will resume at the harbour office on Thursday morning.</p>
        <p>Ferry crews walked out on Monday over pay and plans to cut night staffing. The only supermarket on Tern Island has run out of milk and bread, and is rationing fuel to 20 litres a customer. Striking crews agreed to run one unpaid ferry a day for medicines and hospital patients.</p>
        <p>The island's secondary school has moved its lessons online, because most of its teachers live on the mainland. Fishing boats have carried about 300 people across the sound since the strike began.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>燕鸥岛图书馆重新开放</title>
      <link>https://courier.example/zh/library-reopens</link>
      <pubDate>Wed, 16 Dec 2026 08:00:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>燕鸥岛图书馆经过十四个月的修缮，于周三重新向公众开放。新馆的藏书从两万册增加到三万五千册，并增设了儿童阅览室。</p>
        <p>图书馆的屋顶在去年秋天的风暴中严重受损，约四千册图书被雨水浸泡。修缮工程耗资二百三十万元，其中三分之一来自岛上居民的捐款。</p>
        <p>馆长林若汀表示，图书馆今后每周开放六天，周五延长至晚上九点。开放首日共有六百多名读者办理了借书证。馆方还计划在明年春天开通流动图书车，为岛上偏远的村庄送书。</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Pupil's comet is confirmed by astronomers</title>
      <link>https://courier.example/comet-confirmed</link>
      <pubDate>Tue, 15 Dec 2026 18:30:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>A comet spotted by a 16-year-old pupil at the Gull Point observatory was confirmed on Tuesday by astronomers on three continents. Nadia Ferreira noticed the faint smudge while checking photographs for a school project on asteroids.</p>
        <p>The comet circles the Sun once every 412 years and will pass closest to Earth on 9 February. It should be visible through binoculars, low in the west after sunset, for about three weeks.</p>
        <p>The observatory, which is run by volunteers, will open every clear night in February. Its 40-centimetre telescope was bought second-hand from a university in 1998.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Flood barrier plan divides Saltmarsh</title>
      <link>https://courier.example/flood-barrier-plan</link>
      <pubDate>Tue, 15 Dec 2026 09:20:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Engineers published plans on Tuesday for a 48 million dollar flood barrier to protect 1,900 homes in the Saltmarsh district. The wall would run for two kilometres along the estuary, with a steel gate at the mouth of the river.</p>
        <p>Saltmarsh has flooded three times in six years, and most insurers no longer cover its lowest streets. The Estuary Trust warned that the barrier would destroy mudflats that feed 4,000 wintering birds.</p>
        <p>More than 200 residents attended a public meeting on the plan, which ran an hour over time. The council is due to vote on the flood barrier this week.</p>
      ]]></content:encoded>
    </item>
    <item>
      <title>Ferry strike cuts off Tern Island</title>
      <link>https://courier.example/ferry-strike-begins</link>
      <pubDate>Mon, 14 Dec 2026 07:10:00 GMT</pubDate>
      <content:encoded><![CDATA[
        <p>Ferry crews in Marrow Bay walked out on Monday over pay and plans to cut night staffing. The strike cancelled all 28 daily crossings and left the 5,200 residents of Tern Island without a link to the mainland.</p>
        <p>The union is asking for a 14 percent rise over three years, and the operator, Sound Line, has offered 7 percent. Sound Line says that fuel costs have doubled since the last agreement and that night ferries sail nearly empty.</p>
        <p>Queues of lorries stretched for a kilometre outside the ferry terminal by mid-morning. The coastguard said its helicopter would stand by for medical emergencies during the strike.</p>
      ]]></content:encoded>
    </item>
  </channel>
</rss>
