CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE,
    applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL);
CREATE TABLE feeds (
  url TEXT PRIMARY KEY,
  title TEXT,
  -- Validators for conditional requests, saved once every item of that response is stored.
  etag TEXT,
  last_modified TEXT,
  succeeded_at INTEGER,
  failed_at INTEGER,
  error TEXT,
  page_error TEXT
) WITHOUT ROWID;
CREATE TABLE articles (
  -- What a cursor counts: it grows with each arrival and each edit of a text.
  sequence INTEGER PRIMARY KEY,
  -- The first sequence that the article had.
  arrival INTEGER NOT NULL,
  feed TEXT NOT NULL,
  key TEXT NOT NULL,
  -- A hash of the item as the feed last gave it.
  fingerprint INTEGER NOT NULL,
  time INTEGER NOT NULL,
  -- When it was last seen in its feed, or NULL while it is still there.
  left_at INTEGER,
  -- How many more times its page may be tried, and whether its text came from there.
  page_tries INTEGER NOT NULL,
  from_page INTEGER NOT NULL DEFAULT 0,
  -- The version of the analyzer that made the signature and the terms.
  analyzer INTEGER NOT NULL,
  signature INTEGER NOT NULL,
  url TEXT,
  title TEXT,
  title_terms TEXT NOT NULL,
  text TEXT NOT NULL,
  text_terms TEXT NOT NULL,
  UNIQUE (feed, key)
);
CREATE INDEX articles_by_departure ON articles (left_at, feed);
CREATE INDEX articles_by_analyzer ON articles (analyzer);
CREATE TABLE earlier_texts (
  arrival INTEGER NOT NULL,
  sequence INTEGER NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (arrival, sequence)
) WITHOUT ROWID;
CREATE VIRTUAL TABLE search USING fts5 (
  title_terms, text_terms, content = 'articles', content_rowid = 'sequence', tokenize = 'ascii'
);
CREATE TRIGGER article_added AFTER INSERT ON articles
BEGIN
  INSERT INTO search (rowid, title_terms, text_terms)
  VALUES (new.sequence, new.title_terms, new.text_terms);
END;
CREATE TRIGGER article_changed AFTER UPDATE ON articles
WHEN (old.sequence, old.title_terms, old.text_terms) <> (new.sequence, new.title_terms, new.text_terms)
BEGIN
  INSERT INTO search (search, rowid, title_terms, text_terms)
  VALUES ('delete', old.sequence, old.title_terms, old.text_terms);
  INSERT INTO search (rowid, title_terms, text_terms)
  VALUES (new.sequence, new.title_terms, new.text_terms);
  INSERT INTO earlier_texts SELECT old.arrival, old.sequence, old.text
  WHERE old.sequence <> new.sequence;
  DELETE FROM earlier_texts WHERE arrival = old.arrival AND sequence > arrival AND sequence < (
    SELECT sequence FROM earlier_texts WHERE arrival = old.arrival ORDER BY sequence DESC LIMIT 1 OFFSET 9
  );
END;
CREATE TRIGGER article_removed AFTER DELETE ON articles
BEGIN
  INSERT INTO search (search, rowid, title_terms, text_terms)
  VALUES ('delete', old.sequence, old.title_terms, old.text_terms);
  DELETE FROM earlier_texts WHERE arrival = old.arrival;
END;
INSERT INTO d1_migrations VALUES (1, '0001_articles.sql', '2027-01-02 11:50:29');
INSERT INTO feeds VALUES ('https://courier.example/feed.xml', 'The Marrow Bay Courier (fiction)', '"15g47ps"', NULL, 1798890629892, NULL, NULL, NULL);
INSERT INTO feeds VALUES ('https://news.example/feed.xml', 'Mock News', '"069i23e"', NULL, 1798890629854, NULL, NULL, NULL);
INSERT INTO articles VALUES (1798890629630, 1798890629630, 'https://news.example/feed.xml', 'chess', 3099591132, 1772625600000, 1798890629629, 0, 0, 1, 35137310, 'https://news.example/chess', 'Retired baker wins county chess title', '1vvfih7 1qwc5q3 1nrsto fjd637 1l23cw7 go311n', 'A retired baker won the county chess title on Wednesday after a final that lasted six hours.

She gave up her queen on the thirtieth move to trap the defending champion''s king.

The tournament drew a record ninety players, the youngest of whom was seven years old.

Her prize is a silver cup and a place in the national championship in August.

She learned chess from a library book while waiting for dough to rise on night shifts.

The runner-up, a dentist, said he had not seen the sacrifice coming at all.

Organisers hope to move the event to a larger hall when it returns next spring.', '1vvfih7 1qwc5q3 63avmf fjd637 1l23cw7 go311n 1qndzaj 2zwfh7 duuioc 72yj0k 1orlb0n 4rsdci 26hnqc 1npkboe 3dbswa ddyt8h b36hgg 1w0za6r 1trpqln 1jfqsex 1mwjmif cdfvxi 1nwkti 66r24g 1qs31j6 6xyq63 1nq23ym 1prca97 38jgyf 1oo6ykw 1y8ttdz 1rdlv26 7ye1st 1oywxa6 3aqmda hocadm 1l23cw7 1henfps 1qdd63g 1ijoqc0 1rzh4ym 1vb438w 1vjlos0 bnk1wj g24ygd 8r1xf6 1plk426 ciur05 1pxz3qj 1ynfj8w 1wa13a3 1nsetcb 3dbswa 1ys2qtr 49f6ft 1sh3rmh 1i3gc0v cv1jas dv5aye');
INSERT INTO articles VALUES (1798890629631, 1798890629631, 'https://news.example/feed.xml', 'quarry', 3298897075, 3248596800000, NULL, 0, 0, 1, 1427149882, NULL, 'Quarry collapse', 'ggmt6g 7b5tdz', 'The quarry collapse killed 3 workers, officials said.', 'ggmt6g 7b5tdz 1quqrbg 7hxxk1 1kaqlyj 1mmejua 1plk426');
INSERT INTO articles VALUES (1798890629678, 1798890629678, 'https://courier.example/feed.xml', 'https://courier.example/ferry-strike-begins', 1065715359, 1797232200000, NULL, 0, 0, 1, 5323412, 'https://courier.example/ferry-strike-begins', 'Ferry strike cuts off Tern Island', '3nfhol 58be07 1xoum01 1m8npdh 1sab3p2', 'Ferry crews in Marrow Bay walked out on Monday over pay and plans to cut night staffing. The strike cancelled all 28 daily crossings and left the 5,200 residents of Tern Island without a link to the mainland.

The union is asking for a 14 percent rise over three years, and the operator, Sound Line, has offered 7 percent. Sound Line says that fuel costs have doubled since the last agreement and that night ferries sail nearly empty.

Queues of lorries stretched for a kilometre outside the ferry terminal by mid-morning. The coastguard said its helicopter would stand by for medical emergencies during the strike.', '3nfhol 1jy5rr0 bo7xt4 f7yp9z 1lqebrc aog7to d35c1w 1p0hzt5 1xoum01 1vjlos0 1vbf6uu 58be07 w4gst 1kbg74b 1y8cwmf 5tjtcd 2jcyt4 hpsx4r g80gku 1m8npdh 1sab3p2 1x76t0 1yh4uxi 1u0o2nu 3o3cax 3bgh6k gd7tbh 1vb438w 7hxxk1 1nq23ym 1sa8jlq 1y6p56 3b579v 1qepsz2 6xyq63 gd7tbh 1y6p56 3b579v 1plk426 r0cee 1vr1okc 1ntidb2 duuioc 1x0ayw3 1vjlos0 3nfhol 1qpiiu2 bs9uo7 1784bj 1xhjm8s 1y74dch 1st7aqd 1o0mlse 80zxpg 3nfhol 1rwsm32 1qn91bm 1x9umc8 etkjw7 1plk426 89v3p5 g9rno1 1yu58no 1q0onig 58be07');
INSERT INTO articles VALUES (1798890629679, 1798890629679, 'https://courier.example/feed.xml', 'https://courier.example/flood-barrier-plan', 1670773233, 1797326400000, NULL, 0, 0, 1, 24836333, 'https://courier.example/flood-barrier-plan', 'Flood barrier plan divides Saltmarsh', '1qjyygd 8ipj9s 1p0hzt5 1ydj6je 1pc9e1i', 'Engineers published plans on Tuesday for a 48 million dollar flood barrier to protect 1,900 homes in the Saltmarsh district. The wall would run for two kilometres along the estuary, with a steel gate at the mouth of the river.

Saltmarsh has flooded three times in six years, and most insurers no longer cover its lowest streets. The Estuary Trust warned that the barrier would destroy mudflats that feed 4,000 wintering birds.

More than 200 residents attended a public meeting on the plan, which ran an hour over time. The council is due to vote on the flood barrier this week.', '1mj9ecu 26nv9g 1p0hzt5 5akmtk 1jr6ffk bfr5ff 1xa5g2n 1qjyygd 8ipj9s a3cvra 5qjktn 1srae6f 1pc9e1i 1q1uvrr 1mpcxoq 5xro11 7mxqei 1o0mlse 1xlpicy 1syiki 33rlop g42sj2 9rhsw8 1pc9e1i 1qjyygd 7hxxk1 cxnoqa 72yj0k 1nq23ym 1hflkdq tqbs8 1pfi98g 1vsp3h9 gfazof 1xlpicy 1v7d2uy 1hyp3so 8ipj9s 1qr8fj6 1hbygy3 1n9mtci 1t0fzeg 1qt3u9y 1kiwuhl 1qoyx0u g80gku 1n5c1qc 1rw85hc 1ihwxwr 1p0hzt5 aek5iz 1orlb0n cxnoqa ckyh9y 1vq7e6y ewxfyi 1qjyygd 8ipj9s 1t689bi');
INSERT INTO articles VALUES (1798890629680, 1798890629680, 'https://courier.example/feed.xml', 'https://courier.example/comet-confirmed', 1274639175, 1797359400000, NULL, 0, 0, 1, 351280, 'https://courier.example/comet-confirmed', 'Pupil''s comet is confirmed by astronomers', '731xcf 1qupx8n fnn0vb 1yzdux5', 'A comet spotted by a 16-year-old pupil at the Gull Point observatory was confirmed on Tuesday by astronomers on three continents. Nadia Ferreira noticed the faint smudge while checking photographs for a school project on asteroids.

The comet circles the Sun once every 412 years and will pass closest to Earth on 9 February. It should be visible through binoculars, low in the west after sunset, for about three weeks.

The observatory, which is run by volunteers, will open every clear night in February. Its 40-centimetre telescope was bought second-hand from a university in 1998.', '1qupx8n 4ux2ym 3lg2vj 1nq23ym 1prca97 731xcf ckr0ok 3f9mq0 1ieebej fnn0vb 5akmtk 1yzdux5 7hxxk1 1m81rc3 2pjpat 74t77l 1iupkpz 1rls2sk 8adl9w 1oer4mb 1yf30ag 1lm92ec 1xgvl9b gfw1yw 1qupx8n 48xy6j 1umti9c 1m0j9hy 1nq23ym h4p11o 383ffq 59jwx7 8bwqmy ex57z5 1xvebdb 5f3sn b0554w 1w3sd7b 7bzfk3 7hxxk1 1t689bi 1ieebej 5xro11 6n9wqb 1su7qzo ctmmmp 1vjlos0 ex57z5 1in80no 1rp0old 1m60m42 fe72gf 1ndg2ni 1qt2zyo 1lojsuj 1l20jzz');
INSERT INTO articles VALUES (1798890629681, 1798890629681, 'https://courier.example/feed.xml', 'https://courier.example/zh/library-reopens', 10975096, 1797408000000, NULL, 0, 0, 1, 460215, 'https://courier.example/zh/library-reopens', '燕鸥岛图书馆重新开放', '1tp0sg7 6uhyb4 5qh6w6 1nbx0aq 2gt6xy 1hpldbi 5sga2k 2ltny6 fi086x', '燕鸥岛图书馆经过十四个月的修缮，于周三重新向公众开放。新馆的藏书从两万册增加到三万五千册，并增设了儿童阅览室。

图书馆的屋顶在去年秋天的风暴中严重受损，约四千册图书被雨水浸泡。修缮工程耗资二百三十万元，其中三分之一来自岛上居民的捐款。

馆长林若汀表示，图书馆今后每周开放六天，周五延长至晚上九点。开放首日共有六百多名读者办理了借书证。馆方还计划在明年春天开通流动图书车，为岛上偏远的村庄送书。', '1tp0sg7 6uhyb4 5qh6w6 1nbx0aq 2gt6xy 1i4pm0x 1ow1l8d s3mdu 6lov4q 1j5fd7c 1rszvlj 1m8dixw 1m54gcj 1memqli 1ux5scd 1xhdi0t ebnqat 5sga2k 4oeitp 1ry5bug fe9v2i 1hngosx fi086x 1j3hksl 1rz2nqb 1hq0nnu 447qtg a69csa 451cev 1qa101a 1mxgt67 1mp06c7 c7qmft 3viy5q 1mbesh5 1lp9f2k 1o1p663 1l41ktc 1poei0d bcjjwa g6yyba aivcc2 38hwnt 94608o aq7bpb 6zebd8 1rc4904 1nbx0aq 2gt6xy 1rz2nqb 1yr6w6c 1o441ne krw61 t9sv6 1t0adyt 8h0jbw 1ntijgs 1p0blhc 1hux53n 1j9wu2n f0pq1x 1nspk9f e4o7uz b7o0by 1n1esut cjvfrn 1xq014t 1poei0d 9ujqtj 1nbx0aq 538tzv f2vb1v 4ts1f0 4or4xs 1j51pe1 1memqli 1huh3ni 1x7xqns 6tgn8z 1ypgeob 5ekali 1tk9j2f d1tdng 1uvjitb 1v3hyyw 1v43zbz 1xing8m 1qkll75 1lkvq9v 1yafk4b f51s4f 1x3f9c7 1m3inrz 1xgyvux 2ydfc8 1s3g2as 8ja80x 1kl8c9g 1vvkeak g8qtt 1t2zjqx 1ik9swd 1qigf5w 3gm7xs 80wc3u 9ssfrf 1nbx0aq 2gt6xy 1hr7a04 1ia1ub8 6m8ghp 94cdm9 1whw3ga fi086x 4ptfwy 2dfadd cgpdks b6qxav 1ny6j5t f10ner 1w8g4p0 b5jkgy 1or0xj4 1jtgbzl fi086x 1j12akq ajhis2 536nz5 1y1s63r 5da4j9 1qz4e61 fodfww 913fk0 85n8ng 1psg146 1og7n7h 1t6htya 10l9py 7oafyh 1qa3mwc ad2dz8 1jit5i8 1t2g14y 57uhtl fankq5 4ps10z fxavjh 6z0wu7 cmg7ax 1vgagut 8b6qqu bevran 1r7wj82 1she0c6 aysh45 1nbx0aq 1x1tnli 1pr34wx 2ydfc8 1r9uiuj el67hf 1oaq5fq 1vqg68j 68mfzo 1t7kkcr 1va1rjj b67060 4bc1cg 1lgzzp9 h3xz3k 1v266ks 1hkce64 aby8v3 91krdf 1qr6tba d33qjh 6kn0ym 1w0wgr 1hhg6uh ew8w60 614em0 1iuno20 1wft50r 1ptzbm 9vcxn0 1opk8bb 2thc2m 1vvx91h 2jroln qckr3 89pjtc a5psyn aggcvc 4mpt3t bvyur 1ikgbqt 1l250dc 1mge2v3 7ehetz 1jomh4x 1r16f09 1x9lbac 1pcl61c 1hqp9a4 83d3nr ddyapc 1ywvan4 akksaj 1lw4x95 1s4qgcl 1x3r8tg 6adh1n 1px808d 1wzlpld avyk1x 6571du aa4lk8 1o5occ1 5lof18 4hq09c bf9fsb 1tujign 1m70l7w 1njmn85 f04h63 6vjsq9 1yox2v7 dy8k46 dcr6eo 20fp2d 2e7kcr 1q6dcax 1iko2d1 1yery5s 1r147eh 1x9v9ic grcho 1s5acsl qvde7 1uodwc0 famvi6 24tdv2 1q6t8hs 2upk66 1t5ki87 89nc7k 1y2t65j 1jutea3 d7t67k 1qx9b8v 1waa4kr 8t2n5i b0fk9a 1kj4g8 acj93z 1vqxg70 fzqpwk g9lhfl 1ujf7ae 1tj8d9g 1po6oey 1js97pw deh3cg 1xev2cu 1r13ma 4c9mdi 15jpws hdd9e5 1yxf734 1l2g2e8 hk3cs 3nkkd3 9bos9y 1poiu8q csfe8j 1m5pqk6 38ndfe 1m2eko 4iy8cw 46naiu 1qs8eli 1nkchmz 1uw8sp8 8sjuie 1rl4ilb c8g6ul 1t0ga66 1hg7yqx fsnnq');
INSERT INTO articles VALUES (1798890629682, 1798890629682, 'https://courier.example/feed.xml', 'https://courier.example/ferry-strike-mediator', 2448626829, 1797422700000, NULL, 0, 0, 1, 257045784, 'https://courier.example/ferry-strike-mediator', 'Mediator called in as ferry strike empties island shelves', '49ufqi 1oh9b9w 3nfhol 58be07 1784bj 1sab3p2 1xwkhhl', 'The transport ministry appointed a retired judge, Tomas Okonjo, on Wednesday to mediate in the Marrow Bay ferry strike. Talks between Sound Line and the union will resume at the harbour office on Thursday morning.

Ferry crews walked out on Monday over pay and plans to cut night staffing. The only supermarket on Tern Island has run out of milk and bread, and is rationing fuel to 20 litres a customer. Striking crews agreed to run one unpaid ferry a day for medicines and hospital patients.

The island''s secondary school has moved its lessons online, because most of its teachers live on the mainland. Fishing boats have carried about 300 people across the sound since the strike began.', '1stagzt 1x3q62e edywud 1vvfih7 1lr85jo 7tuh7j hh04im 1qndzaj 49ufqi bo7xt4 f7yp9z 3nfhol 58be07 2srgvb 1y6p56 3b579v 1u0o2nu d0yq3p 1vpuidg 1rd3aav 2ii21n 1x9umc8 3nfhol 1jy5rr0 1lqebrc aog7to d35c1w 1p0hzt5 1xoum01 1vjlos0 1vbf6uu 1llm90i 1m8npdh 1sab3p2 5xro11 1igkhg1 1rbe0aa 1toyjvz r0cee 1j7hscf 1ylwlhi 4hiqlz 58be07 1jy5rr0 1m7owe2 5xro11 83mybg 3nfhol 1v6tbem fim039 1n37dy7 1hehfvz 1sab3p2 cox2f4 1lm92ec 3dbswa 3yo3wg 1kucc1h fqz0q 13n7br 1yh4uxi 1nvydo1 1u4w325 dbudfk 9m64yh 1npdxhb 1y6p56 58be07 eg22jn');
INSERT INTO articles VALUES (1798890629683, 1798890629683, 'https://courier.example/feed.xml', 'https://courier.example/flood-barrier-approved', 2760763454, 1797542100000, NULL, 0, 0, 1, 256929189, 'https://courier.example/flood-barrier-approved', 'Council approves Saltmarsh flood barrier', 'ckyh9y 1v2yk8t 1pc9e1i 1qjyygd 8ipj9s', 'Marrow Bay council approved the Saltmarsh flood barrier by nine votes to four on Thursday night. Councillors moved the wall 60 metres inland to spare the mudflats where curlews spend the winter.

The new route adds 6 million dollars to the cost of the barrier, which the regional government has agreed to cover. Construction is due to begin in April and to last two years. Eleven allotments behind the old sea wall will have to move.

Mayor Odile Brandt called the vote the most important of her term. The Estuary Trust said it would drop its planned legal challenge to the flood barrier.', 'bo7xt4 f7yp9z ckyh9y 1v2yk8t 1pc9e1i 1qjyygd 8ipj9s 8bwqmy ewxfyi 6syxbl 2ii21n 1vjlos0 1liuq0e 3dbswa 1mpcxoq 31faql 1k6oo80 6aiwkf 6tn3cg 1hbygy3 jd2i3 hel715 1qt3u9y 5mrqx4 421fon 87s3sq 72yj0k bfr5ff 1xa5g2n 1vr1okc 8ipj9s ficla gcew4b 1m7owe2 1pfi98g 8ze94p 1vq7e6y egfscf 1x8s83f duuioc 7mxqei 1nq23ym 40fhez 1nm1ob3 1prca97 1p79tmu 1mpcxoq 3dbswa 1wumzh9 1rwul2t 1p3ztg3 1oh9b9w ewxfyi 2dqfze 1m3nwiz 1xlpicy 1v7d2uy 1plk426 1n1tznq 1p0hzt5 7v9zb9 1rkwyk7 1qjyygd 8ipj9s');
INSERT INTO articles VALUES (1798890629684, 1798890629684, 'https://courier.example/feed.xml', 'https://courier.example/ferry-strike-ends', 12227836, 1797612000000, NULL, 0, 0, 1, 39655901, 'https://courier.example/ferry-strike-ends', 'Ferry strike ends as crews accept three-year deal', '3nfhol 58be07 es6j85 1jy5rr0 14o07o 7hxxk1 1nq23ym 1nmxlxj', 'The Marrow Bay ferry strike ended on Friday after crews voted 212 to 31 to accept a three-year pay deal. The agreement raises wages by 11 percent and keeps a second deckhand on every night crossing.

Sound Line said the first ferry to Tern Island would sail at 6 a.m. on Saturday. A full timetable is expected by Monday, once the two oldest ships have been inspected. Season ticket holders will be refunded for the five days of the strike.

"Nobody wanted to tie up the boats before the holidays," said Ilse Varga, who leads the crews'' union. The chamber of commerce put the cost of the strike to island businesses at 1.4 million dollars.', 'bo7xt4 f7yp9z 3nfhol 58be07 es6j85 a85w61 1jy5rr0 ewxfyi 1q4y4vx 1iih7d0 14o07o 7hxxk1 1nq23ym d35c1w 1nmxlxj 1x0ayw3 1mcttt6 1lg2l0k 40fhez gd7tbh 1wlmi3o 1ndg2ni 1sa0am4 1vjlos0 5tjtcd 1y6p56 3b579v 1plk426 a24krk 3nfhol 1m8npdh 1sab3p2 1qpiiu2 72yj0k 2igowb 1yyhqce bzk7h4 1kfyz70 aog7to 7mxqei 1tixeg7 1nfa667 1qxgqz 1rvbtf0 e0w54i 1t3miiv 72awq7 6nz4h4 1v6tbem 58be07 1itmr9z 1r9n5ds 1u4w325 5zxl71 1plk426 1jm6i3s 49i0g7 517tav 1jy5rr0 1u0o2nu 6ysrrk 99gp09 emn65z 1vr1okc 58be07 1sab3p2 f4aoyg 1vljjkj bfr5ff 1xa5g2n');
INSERT INTO articles VALUES (1798890629854, 1798890629854, 'https://news.example/feed.xml', 'cause', 2761816224, 1772532000000, NULL, 0, 0, 1, 11002413, 'https://news.example/cause', 'Faulty dryer blamed for Oxley granary fire', '1lmqj81 ay1y5w c9st4i 1tlzzxa 1q49xij 1jb3cz0', 'Investigators traced the Oxley granary fire to a faulty grain dryer on Tuesday.

A thermostat in the dryer had failed two inspections last year, according to their report.

The company that owns the granary said it had ordered a replacement part in January.

Insurers estimate the damage from the fire at nine million pounds, including lost stock.

Farmers who stored crops there will meet their lawyers at the corn exchange next week.

The manufacturer, which stopped selling the model a decade ago, declined to comment.

Safety officials have ordered checks on forty similar machines across the county.', '1nh49eu 1hg1047 1tlzzxa 1q49xij 1jb3cz0 1lmqj81 1k8liqu ay1y5w 5akmtk 9aicdm ay1y5w 47gkom 7mxqei 1qxgqz duuioc 1nq23ym 3kielx 1kxm5s6 1mf1rdr 1q49xij 1plk426 fz7lmz 1vgtnay h9n956 5ciscm 1hflkdq 1p8uisy 4dd4k2 1jb3cz0 8bwqmy bfr5ff 77w0lm 1pirv30 1uwazdp 1qfpfii 1hcm52h 1r8ydqv 1kdn5e3 1ihwxwr 1srklts 1sz78dl 1wob0yq cv1jas 1t689bi 50vpeh 1rq184y d398xu 1o0a78t 1t7rz0r 7iyxm5 1v63rdv edo7qn cim4ff 1mmejua fz7lmz 1oer4mb 1in80no ezv5lf 1jmsdq7 fjd637');
INSERT INTO articles VALUES (1798890629858, 1798890629629, 'https://news.example/feed.xml', 'fire', 4178550450, 1772438400000, NULL, 0, 0, 1, 132665668, 'https://news.example/fire', 'Granary fire forces hundreds from their homes in Oxley', '1q49xij 1jb3cz0 7jfcg4 3bah49 1srae6f 1tlzzxa', 'A fire at the Oxley granary forced 400 people from their homes on Monday morning.

Police later arrested a night watchman on suspicion of starting the granary fire.

Twelve engines were sent to the granary, where flames rose higher than the church tower.

Smoke from the fire closed the motorway and both primary schools in the town.

The granary was built in 1911 and held most of the valley''s barley harvest.

Residents were taken by bus to a sports hall, where volunteers served them breakfast.

Trains between the coast and the capital were diverted for most of the day.

The fire brigade said that nobody had been hurt and that the wind was dropping.', '1jb3cz0 1tlzzxa 1q49xij 7jfcg4 1n4j90t 1npdxhb 1srae6f aog7to 1x9umc8 dkay4u beolhw 1u28yd8 1vjlos0 bafg32 1jh4sga e19pin 1q49xij 1jb3cz0 45fa9h 1mj9ecu dncpmn 1q49xij 1i5iu80 29766b 1yyzu07 6s4esx brewc1 dbkuwz 1jb3cz0 5iqtg1 1t73ca4 eqb4as 1lm92ec 75dg2q 1q49xij 1ofl589 51izu8 520f27 6qr6wx 2y1t56 1qq82h5 g80gku 9vgidw damm0s 6ke2d2 1sh3rmh 6n9wqb dxwc4c 1kwok6r gozmt0 34nj6q 1kczqzn 1hhjb2g 1v6tbem 1jb3cz0 8r6022 1plk426 dp5jh8 2sanb7 1n1tznq');
INSERT INTO articles VALUES (1798890629932, 1798890629855, 'https://news.example/feed.xml', 'rebuild', 4147424525, 1772722800000, NULL, 0, 1, 1, 53161080, 'https://news.example/rebuild', 'Oxley granary to be rebuilt after fire', '1tlzzxa 1q49xij fbvxkg 1jb3cz0', 'The Oxley granary will be rebuilt in steel by next autumn, its owners promised three days after the fire.

Architects plan to keep the brick facade of the granary, which survived the fire almost intact.

Sprinklers and heat sensors will be fitted on every floor of the new building.

All thirty employees will keep their jobs and work from a rented depot in the meantime.

The parish council welcomed the announcement and offered to speed up planning permission.

A brewery in the next village has lent its silos to growers until the work is done.

Demolition of the unsafe eastern wall is due to start before the end of the month.', '1tlzzxa 1q49xij fbvxkg 1syiki cv1jas 1qyu689 1xk6u7e 1rwofnt 7hxxk1 1v6tbem 1jb3cz0 1fc0x6 1p0hzt5 1wlmi3o 1s660d 2slhu6 1q49xij bdn941 1jb3cz0 1oziuq5 138r8l 4ruzbd 1hsdem5 1ns16ae 1p60xzi 5mrqx4 1qnhys1 1idheij 1n549fz 1wlmi3o 1uag6pa cpguuo 1we80np 2va7ta 1qt72qh 1nvszqk ckyh9y 3m5tlu 6xoizp 1qepsz2 h4th34 1p0hzt5 6fk3e or9x2 cv1jas 1jdggy2 4qw2k4 1wxxd8 1imt24m cpguuo 5ejayg 1nlij2p 1ma7qc4 5ucecf 1mpcxoq 1vq7e6y e19pin es6j85 1t9qa6a');
INSERT INTO earlier_texts VALUES (1798890629629, 1798890629629, 'A fire at the Oxley granary forced 400 people from their homes on Monday morning.

Twelve engines were sent to the granary, where flames rose higher than the church tower.

Smoke from the fire closed the motorway and both primary schools in the town.

The granary was built in 1911 and held most of the valley''s barley harvest.

Residents were taken by bus to a sports hall, where volunteers served them breakfast.

Trains between the coast and the capital were diverted for most of the day.

The fire brigade said that nobody had been hurt and that the wind was dropping.');
INSERT INTO earlier_texts VALUES (1798890629855, 1798890629855, 'The Oxley granary will be rebuilt.');