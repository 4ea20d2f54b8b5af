<rss version="2.0" xmlns:content="http://purl.org/rss/1.0/modules/content/">
    <channel><title>Mock News</title><item><guid isPermaLink="false">cause</guid><title><![CDATA[Faulty dryer blamed for Oxley granary fire]]></title><link>https://news.example/cause</link><pubDate>Tue, 03 Mar 2026 10:00:00 GMT</pubDate><content:encoded><![CDATA[<p>Investigators traced the Oxley granary fire to a faulty grain dryer on Tuesday.</p>
<p>A thermostat in the dryer had failed two inspections last year, according to their report.</p>
<p>The company that owns the granary said it had ordered a replacement part in January.</p>
<p>Insurers estimate the damage from the fire at nine million pounds, including lost stock.</p>
<p>Farmers who stored crops there will meet their lawyers at the corn exchange next week.</p>
<p>The manufacturer, which stopped selling the model a decade ago, declined to comment.</p>
<p>Safety officials have ordered checks on forty similar machines across the county.</p>]]></content:encoded></item>
<item><guid isPermaLink="false">chess</guid><title><![CDATA[Retired baker wins county chess title]]></title><link>https://news.example/chess</link><pubDate>Wed, 04 Mar 2026 12:00:00 GMT</pubDate><content:encoded><![CDATA[<p>A retired baker won the county chess title on Wednesday after a final that lasted six hours.</p>
<p>She gave up her queen on the thirtieth move to trap the defending champion's king.</p>
<p>The tournament drew a record ninety players, the youngest of whom was seven years old.</p>
<p>Her prize is a silver cup and a place in the national championship in August.</p>
<p>She learned chess from a library book while waiting for dough to rise on night shifts.</p>
<p>The runner-up, a dentist, said he had not seen the sacrifice coming at all.</p>
<p>Organisers hope to move the event to a larger hall when it returns next spring.</p>]]></content:encoded></item>
<item><guid isPermaLink="false">fire</guid><title><![CDATA[Granary fire forces hundreds from their homes in Oxley]]></title><link>https://news.example/fire</link><pubDate>Mon, 02 Mar 2026 08:00:00 GMT</pubDate><content:encoded><![CDATA[<p>A fire at the Oxley granary forced 400 people from their homes on Monday morning.</p>
<p>Police later arrested a night watchman on suspicion of starting the granary fire.</p>
<p>Twelve engines were sent to the granary, where flames rose higher than the church tower.</p>
<p>Smoke from the fire closed the motorway and both primary schools in the town.</p>
<p>The granary was built in 1911 and held most of the valley's barley harvest.</p>
<p>Residents were taken by bus to a sports hall, where volunteers served them breakfast.</p>
<p>Trains between the coast and the capital were diverted for most of the day.</p>
<p>The fire brigade said that nobody had been hurt and that the wind was dropping.</p>]]></content:encoded></item></channel></rss>