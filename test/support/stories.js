// Fiction, written for these tests. In each language the stories have nothing to do with each other.

export const STORIES = {
  en: {
    quake: `A strong earthquake struck the coastal province of Varda early on Monday, killing at least 12 people and toppling dozens of buildings. Rescuers dug through the rubble of a collapsed apartment block in search of survivors.

The quake had a magnitude of 6.8 and was followed by several aftershocks, the geological survey said. Hospitals in Varda treated hundreds of residents for cuts and broken bones.

Soldiers put up tents for families whose homes were destroyed. Landslides set off by the tremor blocked the main road into the province.`,
    football: `Harbor United won the league title on Saturday with a 3-1 victory over Northfield Rovers. Striker Emil Sandoval scored twice in the second half before a record crowd.

The club had not won the championship for 22 years. Coach Petra Lindqvist praised her goalkeeper, who saved a penalty just before half-time.

Fans of Harbor United will greet the team at a parade on Sunday. The Rovers finished the season in third place.`,
    bank: `The central bank raised its main interest rate by half a point on Thursday to curb inflation. Consumer prices have climbed 7 percent in a year, driven by food and fuel.

Governor Anselm Okoro warned that borrowing costs may have to rise again. Lenders are expected to pass the increase on to mortgage holders within weeks.

Stocks fell after the decision, while the currency gained against the dollar. Economists expect the higher rate to slow growth next year.`,
  },
  zh: {
    quake: `瓦达省沿海地区周一凌晨发生强烈地震，造成至少12人死亡，数十栋房屋倒塌。救援人员正在废墟中搜寻幸存者。

地震部门测定震级为6.8级，震后又发生多次余震。当地医院已经救治数百名受伤的灾区居民。

军队为房屋被毁的家庭搭建了帐篷。地震引发的山体滑坡阻断了通往灾区的公路。`,
    football: `海港联队周六以三比一战胜北原队，夺得足球联赛冠军。前锋桑多在下半场攻入两球，现场观众人数创下纪录。

俱乐部上一次赢得联赛冠军还是在二十二年前。主教练林佩称赞门将在上半场扑出了一个点球。

球迷将在周日的巡游中迎接海港联队的球员。北原队本赛季最终排名第三。`,
    bank: `中央银行周四宣布将基准利率上调半个百分点，以抑制通货膨胀。受食品和燃料带动，消费价格一年来上涨了百分之七。

央行行长欧安警告，贷款成本可能继续上升。各商业银行预计将在数周内提高住房贷款利率。

加息决定公布后股市下跌，本币对美元升值。经济学家预计高利率将拖慢明年的经济增长。`,
  },
  "zh-Hant": {
    quake: `瓦達省沿海地區週一凌晨發生強烈地震，造成至少12人死亡，數十棟房屋倒塌。救援人員正在廢墟中搜尋倖存者。

地震部門測定震級為6.8級，震後又發生多次餘震。當地醫院已經救治數百名受傷的災區居民。`,
    football: `海港聯隊週六以三比一戰勝北原隊，奪得足球聯賽冠軍。前鋒桑多在下半場攻入兩球，現場觀眾人數創下紀錄。

俱樂部上一次贏得聯賽冠軍還是在二十二年前。主教練林佩稱讚門將在上半場撲出了一個點球。`,
    bank: `中央銀行週四宣佈將基準利率上調半個百分點，以抑制通貨膨脹。受食品和燃料帶動，消費價格一年來上漲了百分之七。

央行行長歐安警告，貸款成本可能繼續上升。各商業銀行預計將在數週內提高住房貸款利率。`,
  },
  de: {
    quake: `Ein schweres Erdbeben hat am Montag die Küstenprovinz Varda erschüttert und mindestens 12 Menschen getötet. Retter suchten in den Trümmern eines Wohnhauses nach Überlebenden.

Das Erdbeben hatte nach Angaben der Behörden die Stärke 6,8. Krankenhäuser in Varda versorgten Hunderte verletzte Bewohner. Soldaten bauten Zelte für obdachlose Familien auf.`,
    football: `Der FC Hafenstadt ist nach einem Sieg gegen Nordfeld zum ersten Mal seit 22 Jahren Meister. Stürmer Emil Sandoval schoss in der zweiten Halbzeit zwei Tore.

Trainerin Petra Lindqvist lobte den Torwart für einen gehaltenen Elfmeter. Die Fans wollen den Meister am Sonntag in Hafenstadt feiern. Nordfeld beendet die Saison auf dem dritten Platz.`,
    bank: `Die Zentralbank hat den Leitzins am Donnerstag um einen halben Punkt erhöht, um die Inflation zu bremsen. Die Verbraucherpreise sind binnen eines Jahres um 7 Prozent gestiegen.

Notenbankchef Anselm Okoro schloss weitere Schritte gegen die Inflation nicht aus. Kredite für Hauskäufer dürften bald teurer werden. Die Börse gab nach der Entscheidung der Zentralbank nach.`,
  },
  fr: {
    quake: `Un violent séisme a frappé lundi la province côtière de Varda et a fait au moins 12 morts. Les secouristes fouillent les décombres d'un immeuble à la recherche de survivants.

Le séisme, de magnitude 6,8, a été suivi de plusieurs répliques. Les hôpitaux de Varda ont soigné des centaines d'habitants. L'armée a dressé des tentes pour les familles sans abri.`,
    football: `Le club de Port-Ansel a remporté samedi le championnat de football en battant Nordval. L'attaquant Émile Sandoval a marqué deux buts en seconde période.

L'entraîneuse Petra Lindqvist a félicité le gardien, qui a arrêté un penalty. Les supporters fêteront le club dimanche à Port-Ansel. Nordval termine le championnat à la troisième place.`,
    bank: `La banque centrale a relevé jeudi son taux directeur d'un demi-point pour freiner l'inflation. Les prix à la consommation ont augmenté de 7 % en un an.

Le gouverneur Anselme Okoro n'exclut pas une nouvelle hausse des taux. Les crédits immobiliers devraient vite devenir plus chers. La Bourse a reculé après la décision de la banque centrale.`,
  },
};
