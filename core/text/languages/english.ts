import { stem } from "porter2";
import { digitsOfWords } from "./numerals.ts";
import type { LanguageRules } from "./rules.ts";

const SMALL_NUMBERS = `two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`;
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";

/** "Twelve" and "12" are one term, so that spelling a figure out does not make it news. */
const DIGITS = digitsOfWords(SMALL_NUMBERS, TENS).set("dozen", "12");

/** Common forms that no suffix rule brings together. */
const IRREGULAR = new Map([
  ["children", "child"],
  ["women", "woman"],
  ["men", "man"],
  ["says", "said"],
  ["say", "said"],
  ["saying", "said"],
]);

/** "Sevens" stays whole: a model that knew its stem would take "seven" for it, and not for 7. */
function regularStem(word: string): string {
  const stemmed = stem(word);
  return DIGITS.has(stemmed) ? word : stemmed;
}

const CORRECTION = String.raw`(correction|clarification)\b.{0,24}[:—–]|an? (earlier|previous) version of this|this (story|article|post|report) (has been|was|is being) (amended|corrected)`;

export const english: LanguageRules = {
  stem: (word) => DIGITS.get(word) ?? IRREGULAR.get(word) ?? regularStem(word),
  words: {
    stop: `a about above according across after again against all almost along already also although always am
      among an and another any anyone anything are aren around as at be because been before behind
      being below between both but by can cannot could couldn d despite did didn do does doesn doing
      don down during each either else even ever every few for from further had hadn has hasn have
      haven having he her here hers herself him himself his how however i if in into is isn it its
      itself just ll m many may me meanwhile might more most mr mrs ms much must my myself neither
      never no nobody none nor not nothing now of off on once one only onto or other others our ours
      out over own per quite rather re s same several shall she should shouldn since so some someone
      something still such t than that the their theirs them themselves then there these they this
      those though through thus to too toward towards under unless until up upon us ve very via was
      wasn we were weren what whatever when where whether which while who whom whose why will with
      within without would wouldn yet you your yours yourself`,
    basic:
      "a after an and are as at be been by for from has have in is of on over s the to was will with",
    acronym: "us who it",
    title: `adm amb assoc asst atty brig capt cdr cmdr col cpl det dr drs fr ft gen gov govs hon insp lt maj
      messrs mr mrs ms msgr mt pfc pres prof pvt rep reps rev rt sec sen sens sgt spc st ste supt`,
    abbreviation: `al approx assn ave blvd bros cf co corp dept esq est inc jr ltd plc rd sq sr
      st univ vs jan feb apr aug sep sept oct nov dec ala ariz calif colo conn fla ga kan ky md mich
      minn mont neb nev okla tenn va vt wis wyo`,
    beforeNumber: "art ca ch ext fig jul jun mar n no nos op p pp sec tel vol",
    reporting: `added adds asked asks explained recalled replied said say saying says shouted tells
      told tweeted wondered wrote`,
    personal: "he her him his she",
    person: `actor actress agent ambassador attorney baby boss boy brother captain ceo chairman chairwoman
      chancellor chief child coach commissioner congressman congresswoman
      daughter defendant director doctor driver emeritus father friend girl governor gunman husband judge king
      lawyer leader man manager mayor minister mother officer official owner passenger pilot player
      pope president prosecutor queen secretary senator singer sister soldier son spokesman
      spokeswoman star student suspect teacher teen teenager victim wife witness woman worker`,
    pointing: "both it its such that their them these they this those",
    demonstrative: "their them these they this",
    connective: `accordingly additionally afterward afterwards also and another besides but
      consequently conversely furthermore hence however indeed instead likewise moreover
      nevertheless nonetheless nor or others otherwise plus similarly so still then therefore thus
      yet`,
    commonWord: `analysts authorities critics customers doctors economists employees experts
      investigators investors lawmakers lawyers officials opponents people prices prosecutors
      researchers residents sales scientists shares supporters witnesses workers`,
    speaker: "i me my our us we you your",
    negation: "cannot neither never no nobody none nor not nothing t",
    number: `${SMALL_NUMBERS} ${TENS} dozen dozens hundreds thousands million billion trillion
      third fourth fifth sixth seventh eighth ninth tenth quarter half`,
    weekday:
      "monday tuesday wednesday thursday friday saturday sunday today tonight yesterday tomorrow",
    calendar: `afternoon autumn century decade evening month morning night season spring summer week
      weekend winter year january february march april may june july august september october
      november december jan feb apr aug sep sept oct nov dec`,
    deaths: "bodies dead death deaths die died fatalities kill killed killing kills lives toll",
    injuries: "hurt injured injuries injuring wounded wounding",
    article: "a an the",
    conjunction: "and",
    addition: `after as bringing but causing ending forcing injuring killing leaving making prompting
      sparking toppling where which while who whose wounding`,
    hedge: `alleged allegedly apparently assuming believed claim claimed claims could denied denies deny
      doubt except false falsely hoax if incorrectly may might mistakenly myth only perhaps possibly
      provided reportedly rumor rumour suspected unconfirmed unless untrue until whether would wrongly`,
    onDay: "on",
    forecast: "ahead due expected forecast planned poised scheduled tomorrow upcoming will",
    backward: "again also another earlier either instead later latter same similar such then too",
    positiveCue: `announced conclusion concluded confirmed finally important key main overall result
      significant summary`,
    negativeCue: "anyway example guess impossible instance maybe nothing perhaps uh um well",
    boilerplateHint: `amended corrected correction clarification version above advertisement below browser caption center centre click contact
      continues developing breaking contributed contributing cookies copyright download editing editor email enlarge file
      follow javascript left newsletter newsletters picture pictured read related reporting reserved
      right scroll see share sign skip subscribe subscription updated watch watched`,
  },
  respell: (text) =>
    text
      .replace(
        /\b(did|do|does|is|are|was|were|has|have|had|could|would|should)n['’]t\b/gi,
        "$1 not",
      )
      .replace(/(?<=\d) per ?cent\b/g, "%")
      // Here the article turns the meaning.
      .replace(/\ba (few|little)\b/gi, "a$1"),
  inflection: /(?<=...)(e|e?s|ed)$/,
  verbForm: /^[a-z]{2,}[a-df-z]ed$/,
  state: /\b(is|are|remains?|stays?|still|will|[Nn]o (one|injuries|deaths|casualties)|[Nn]obody)\b/,
  event:
    /\b[A-Z][a-z]+day\b|(?<!\b(an?|the) |\b[a-z]{2,}s (an?|its|his|her|their|the) .*)\b([a-z]+([a-df-z]ed|reed|[ao]ught)|was|were|had|been|beat|beg[au]n|blew|broke|built|burst|came|cut|did|drew|drove|fell|fled|flew|found|gave|got|grew|held|hit|kept|led|left|lost|made|met|paid|put|quit|ran|rose|s[au]nk|said|sent|set|shook|shot|shut|sold|spoke|stole|struck|swept|threw|told|took|tore|went|won|wrote)\b/,
  pointer:
    /\b(such(?! as)|th(is|ese|ose)(?! (week|month|year|morning|afternoon|evening|summer|fall|spring|winter|season|who|[A-Z]))|(in|on|at|for|of|with|after|since|from) that|that (year|day|night|time|point|decision|plan|move|remark|sentence|claim|figure|number)|there(?! (is|are|w|ha|'s|’s)))\b/,
  setting: /\b([Aa]t|[Ii]n) (the )?([A-Z][\w'’.-]*( [A-Z][\w'’.-]*){0,4}|\d{4})/,
  alias:
    /^The (agency|airline|band|bank|charity|club|company|firm|group|organi[sz]ation|party|team)\b(?! of)/,
  announcement:
    /\b(issued|delivered|handed down|announced|published|reached) (an?|its|his|her|their) (\w+ )?(ruling|opinion|verdict|decision|judge?ment) (on|in)\b(?!.*, \w+ing )/,
  reaction:
    /^((?!after|amid|as |following|that |who )[^\s,]+ ){1,12}(applauded|condemned|congratulated|critici[sz]ed|denounced|hailed|mourned|paid tribute|\w+ (\w+ )?condolences|praised|protested|reacted|voiced|welcomed|(will|would) appeal)\b(?! (as|by|to death) )/,
  plainLabel:
    /^((story )?highlights|(key|main) (facts|points|takeaways)|at a glance|in (brief|short)|summary|the latest|what (we|(you need )?to) know):?$/i,
  claimLabel:
    /^(the |what was |false |debunked )?(claim(ed|s)?|myths?|rumou?rs?)( (#|no\. )?\d+)?\W?$/i,
  correction: new RegExp(String.raw`^\W*(?:${CORRECTION})`, "i"),
  revision:
    /\b(correct(ed|ion)|lowered|raised|revised|updated?)\b.{0,120}?( from|, not) \W?(?=\d|\w+\W*$)/i,
  linkingEnding: /\b((until|by) then\b|(thinks?|thought|hopes?|believes?|seems?) so\W*$)/,
  retraction:
    /^\W?((our )?(rating|ruling|verdict): )?((well|but|actually|except|ok(ay)?),? )*(not (exactly|quite|really|so fast|true|any ?more)\W|(no|not so)\W*$|wrong\W*$|false\W*$|(that|this|it)( is| was|['’]s)( simply)?((n['’]t| not) (true|correct|the case( at all)?)| false| untrue| a myth| a hoax)\W*$|(you|they|that)(['’]d| would) be wrong|((we|i)['’]\w+ )?(just |only )?(kidding|joking)|\w+ (did|is|was|were)n['’]t exactly \w+(?=,)|think again|or so |if only\W*$)/i,
  withdrawal: new RegExp(
    `^(?:${[
      String.raw`[^,]{1,40} (later|since|subsequently) (recanted|retracted|(took back|withdrew|withdrawn) (\w+ ){1,2}(accusation|allegation|claim|comment|remark|statement))`,
      "So (says?|said|claim(s|ed)?|goes|reads?|runs) ",
      "(But n|N)one of (it|this|that) (is|was) true",
      String.raw`((Or a|A)t least,? t|T)(hat|his)(, (at least|anyway),)?( is|['’]s| was)(,? at least,?)? (according to|what (\S+ ){1,8}(alleg|claim|sa[yi])|the (\S+ ){0,2}(accusation|allegation|claim|rumou?r|theory)\b)`,
    ].join("|")})`,
  ),
  fleeting:
    /\b(to(day|night|morrow)|yesterday|(this|next) (morning|afternoon|evening|week|weekend|month)|now|currently|is (being|taking|underway))\b/,
  looseDay:
    /^(On )?[A-Z][a-z]+day( morning| evening)?, (?![A-Z][a-z]+\.? \d)|(?<!\b(by|from|of|since|till|until|before|after|than|for|to|early|earlier|late|later)|,) (on [A-Z]\w+day|(earlier )?(today|yesterday)|this (morning|afternoon|evening)|last night)(?=\.$|, (?!\d|[A-Z]\w+\.? \d)| (?!morning|afternoon|evening|night|and|or|local|\d|\()\w)/,
  linkingPhrase:
    /^\W?(in (fact|addition|contrast|response|turn|other words)|for (example|instance)|(meanwhile|separately|in the meantime)(?=,)|as a result|(at|around) the same time|(an? |a few |\w+ )?(moments|minutes|hours?|days?) later|on the other hand|even so|after all|which is|with (that,|those)|since then|following (this|that)|(on )?the same day|by (contrast|comparison)|the (latter|other|rest)|(in|at|on|from|during) [^,]{1,30}, (he|she|they))\b/i,
  emptyOpening:
    /^It( is|['’]s| was| remains)( not| still| also)?( yet| immediately)? (unclear|clear|known|unknown|too (early|soon)|(im)?possible|hard|difficult)\b/,
  attribution:
    /^(\p{Lu}\S* ){1,5}(asked|demanded|shouted|wondered|yelled|(said|wrote|told \w+) (at|during|in|on))\b/u,
  boilerplate: new RegExp(
    String.raw`^\W*(?:${[
      String.raw`(read|watch|related|editor.s note|updated|advertisement)\b[\w ]{0,14}[:|]`,
      CORRECTION,
      "advertisement$",
      "this (story|article|post|report) (has been|was|is being|will be) updated|this is a (breaking|developing)( news)? story",
      String.raw`(read (more|next|also|the full)|see also|scroll down|watch (as|how|the|more)|enlarge|contact us)\b`,
      String.raw`(please )?(click|subscribe|sign up|share this|follow \S+( \S+)? on|download (our|the))\b`,
      String.raw`(additional )?(reporting|editing) by(?! (a|an|the|local) )|copyright\b.{0,3}\d|contributing:`,
      String.raw`(here(.s| is| are) (\w+ ){1,5}to know|pictured|just watched|must watch|skip (to|in)|story continues)\b|file ?[-–—:] `,
      String.raw`(file\W+)?(in )?this .{0,40}\b(photo(graph)?|image|picture)\b.{0,60}(,|shows)`,
    ].join("|")})`,
    "i",
  ),
  boilerplateWithin: new RegExp(
    [
      "contributed (reporting|to this (report|story|article))|rights reserved|click here",
      "(hide|toggle|image) caption|e-?mail to a friend",
      String.raw`\b(our|daily|free|get the \w+) newsletter|(we|site) uses? cookies|enable javascript|your browser`,
      String.raw`\((far |second |top )?(left|right|cent(er|re)|above|below|pictured|file (picture|photo|image))\b[^)]{0,40}\)|, (left|right|center), `,
    ].join("|"),
    "i",
  ),
};
