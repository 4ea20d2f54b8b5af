import { keyOfWord } from "./words.ts";

// What proves that a dateline's name is a place. A name that is missing only keeps its dateline.

const CITIES = `Abidjan,Abu Dhabi,Abuja,Accra,Addis Ababa,Algiers,Amman,Amsterdam,Ankara,Athens,Atlanta,
Auckland,Austin,Baghdad,Baltimore,Bangkok,Barcelona,Beijing,Beirut,Belfast,Belgrade,Bengaluru,Berlin,
Bern,Bogota,Boston,Brasilia,Brussel,Brussels,Bruxelles,Bucharest,Budapest,Buenos Aires,Cairo,Canberra,
Cape Town,Caracas,Chennai,Chicago,Cincinnati,Cleveland,Colombo,Copenhagen,Dakar,Dallas,Damascus,Denver,
Des Moines,Detroit,Dhaka,Doha,Dubai,Dublin,Edinburgh,Frankfurt,Gaza,Gaza City,Geneva,Geneve,Genf,Glasgow,
Hamburg,Hanoi,Harare,Havana,Helsinki,Hong Kong,Honolulu,Houston,Hyderabad,Indianapolis,Islamabad,
Istanbul,Jakarta,Jerusalem,Johannesburg,Kabul,Kampala,Karachi,Kathmandu,Khartoum,Kiev,Kiew,Kinshasa,
Kolkata,Koln,Kuala Lumpur,Kyiv,Lagos,Lahore,Las Vegas,Lima,Lisboa,Lisbon,London,Londres,Los Angeles,
Madrid,Manchester,Manila,Melbourne,Mexico City,Miami,Milan,Milano,Milwaukee,Minneapolis,Minsk,Mogadishu,
Montreal,Moscou,Moscow,Moscu,Moskau,Mumbai,Munchen,Munich,Nairobi,Nashville,New Delhi,New Orleans,
New York,Oklahoma City,Oslo,Ottawa,Paris,Peking,Philadelphia,Phoenix,Pittsburgh,Port-au-Prince,Prague,
Pyongyang,Ramallah,Rio de Janeiro,Riyadh,Rom,Roma,Rome,Sacramento,Salt Lake City,San Antonio,San Diego,
San Francisco,San Juan,Sanaa,Santiago,Sao Paulo,Seattle,Seoul,Shanghai,Singapore,Sofia,St Louis,
St Petersburg,Stockholm,Strasbourg,Stuttgart,Sydney,Taipei,Tehran,Tel Aviv,The Hague,Tokyo,Toronto,
Tripoli,Tunis,Vancouver,Vatican City,Vienna,Warsaw,Washington,Wellington,Wien,Yangon,Zurich,Αθηνα,
Киев,Москва`;

const REGIONS = `Ala,Alabama,Alaska,Ariz,Arizona,Ark,Arkansas,Calif,California,Colo,Colorado,Conn,
Connecticut,DC,Del,Delaware,Fla,Florida,Ga,Georgia,Hawaii,Idaho,Ill,Illinois,Ind,Indiana,Iowa,Kan,Kansas,
Kentucky,Ky,La,Louisiana,Maine,Maryland,Mass,Massachusetts,Md,Mich,Michigan,Minn,Minnesota,Miss,
Mississippi,Missouri,Mo,Mont,Montana,NC,ND,Neb,Nebraska,Nev,Nevada,New Hampshire,New Jersey,New Mexico,
New York,NH,NJ,NM,North Carolina,North Dakota,NY,Ohio,Okla,Oklahoma,Ore,Oregon,Pa,Pennsylvania,
Puerto Rico,Rhode Island,RI,SC,SD,South Carolina,South Dakota,Tenn,Tennessee,Texas,Utah,Va,Vermont,
Virginia,Vt,Wash,Washington,West Virginia,Wis,Wisconsin,WVa,Wyo,Wyoming,Afghanistan,Algeria,Argentina,
Asia,Australia,Austria,Bangladesh,Belarus,Belgium,Bolivia,Brazil,Britain,Cambodia,Canada,Chile,China,Colombia,Congo,
Croatia,Cuba,Cyprus,Denmark,Ecuador,Egypt,England,Ethiopia,Finland,France,Gaza Strip,Germany,Ghana,Greece,
Guatemala,Haiti,Honduras,Hungary,India,Indonesia,Iran,Iraq,Ireland,Israel,Italy,Japan,Jordan,Kenya,
Lebanon,Libya,Malaysia,Mali,Mexico,Morocco,Myanmar,Nepal,Netherlands,New Zealand,Nigeria,North Korea,
Northern Ireland,Norway,Ontario,Pakistan,Peru,Philippines,Poland,Portugal,Qatar,Quebec,Romania,Russia,
Saudi Arabia,Scotland,Serbia,Somalia,South Africa,South Korea,Spain,Sri Lanka,Sudan,Sweden,Switzerland,
Syria,Taiwan,Thailand,Tunisia,Turkey,Uganda,UK,Ukraine,United Arab Emirates,US,Venezuela,Vietnam,Wales,
West Bank,Yemen,Zimbabwe`;

/** How much of a text, in characters, is searched for the name. */
const PROOF_REACH = 3000;
/** What only the name of a place begins or ends with. */
const PLACE_WORD =
  /^(Fort|Lake|Las|Los|Mount|Port|San|Santa|São|St\.) \S+$|^\S+( \S+)? (Bay|Beach|City|County|Island|Springs|Township|Valley)$/i;
const LOCATED =
  / (?:in|near|outside|(?:city|town|village|capital|province) of|à|en|em|bei) ((?:[A-ZÀ-Þ][a-zß-ž]+[ -]?){1,3})/g;

const setOf = (names: string) => new Set(names.split(",").map((name) => keyOfWord(name)));
let tables: { cities: Set<number>; regions: Set<number> } | undefined;

function knownPlaces() {
  tables ??= { cities: setOf(CITIES), regions: setOf(REGIONS) };
  return tables;
}

export function isKnownPlace(name: string): boolean {
  const { cities, regions } = knownPlaces();
  const key = keyOfWord(name);
  return cities.has(key) || regions.has(key);
}

/**
 * Whether a name is a well-known city or is formed like one, is followed by its state or country, or is where the text
 * says that something is. A country alone is none: "RUSSIA:" names a speaker.
 */
export function isPlace(name: string, text: string): boolean {
  const known = knownPlaces();
  const [town, region] = name.split(/[,/] ?/);
  if (region && name.includes(",") && known.regions.has(keyOfWord(region))) return true;
  if (PLACE_WORD.test(town)) return true;
  const key = keyOfWord(town);
  if (known.cities.has(key) || known.regions.has(key)) return known.cities.has(key);
  return Array.from(text.slice(0, PROOF_REACH).matchAll(LOCATED)).some(
    ([, place]) => keyOfWord(place) === key,
  );
}
