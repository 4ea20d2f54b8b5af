import { digitsOfWords } from "./numerals.ts";
import { keepFirst, type LanguageRules } from "./rules.ts";

/** Number words become their digits, so that spelling a figure out does not make it news. */
function spelledNumbers(small: string, tens: string) {
  const digits = digitsOfWords(small, tens);
  return {
    includes: (word: string) => digits.has(word.normalize("NFD").replace(/\p{M}/gu, "")),
    stem: (word: string) => digits.get(word) ?? word.slice(0, 6),
    words: [...digits.keys()].join(" "),
  };
}

// Without accents, as words reach the stemmer.
const FRENCH_NUMBERS = spelledNumbers(
  "deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
  "vingt trente quarante cinquante soixante",
);
const GERMAN_NUMBERS = spelledNumbers(
  "zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
  "zwanzig dreißig vierzig funfzig sechzig siebzig achtzig neunzig",
);
const SPANISH_NUMBERS = spelledNumbers(
  "dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
  "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa",
);

export const french: LanguageRules = {
  isWronglyListed: FRENCH_NUMBERS.includes,
  stem: FRENCH_NUMBERS.stem,
  words: {
    number: `${FRENCH_NUMBERS.words} dizaines centaines milliers`,
    stop: "après aussi avant chez comme depuis dont elles entre lors plus selon si sous tous tout très",
    title: "mgr mlle mm mme pr ste",
    abbreviation: "av bd cf me janv févr avr juil oct nov déc",
    beforeNumber: "art env sept",
    reporting:
      "affirme affirmé ajoute ajouté déclare déclaré demande demandé dit explique expliqué",
    pointing: "ce cela celle celui ces cet cette elle elles il ils",
    connective: "ainsi cependant donc ensuite et mais néanmoins or pourtant puis toutefois",
    speaker: "j je moi mon nous notre vous votre",
    conjunction: "et",
    hedge: "faux prétend rumeur sauf si",
    negation: "aucun aucune jamais pas",
    weekday: "lundi mardi mercredi jeudi vendredi samedi dimanche",
    calendar: `année matin mois semaine soir week janvier février mars avril mai juin juillet août
      septembre octobre novembre décembre`,
    deaths: "bilan décès mort morts mortes tué tués tuées",
    injuries: "blessé blessés blessées",
    boilerplateHint: "abonnez lire réservés voir",
  },
  linkingPhrase:
    /^(en (revanche|outre|effet)|par ailleurs|de (plus|son côté|leur côté)|(selon|pour|d['’]après) (lui|elle|eux))\b/i,
  linkingEnding: /-(il|elle)s?( \p{L}+){0,3}\.$/u,
  withdrawal:
    /^((Mais c|C)['’]est (totalement |pourtant )?faux|C['’]est,? (du moins|en tout cas)?,? ?ce qu.{1,60}(affirm|assur|prétend)|C['’]est ce qu['’](affirm|assur)|Voilà ce qu|Il n['’]en est rien)/,
  reaction: /^((?!après)[^\s,]+ ){1,12}(a|ont) (critiqué|dénoncé|manifesté|protesté|réagi|salué) /,
  emptyOpening: /^Il (y a|n['’]y a|faut|faudra|s['’]agit|reste|existe|pleut)\b/,
  boilerplate: /^\W*((à |a )?(lire|voir) (aussi|également)|abonnez-vous)|tous droits réservés/i,
};

export const german: LanguageRules = {
  isWronglyListed: GERMAN_NUMBERS.includes,
  stem: GERMAN_NUMBERS.stem,
  ordinalPeriod: true,
  capitalizesNouns: true,
  verbSecond: true,
  joinsCompounds: true,
  words: {
    number: `${GERMAN_NUMBERS.words} dutzende hunderte tausende`,
    title: "fr hr",
    abbreviation: "abs bzw ca evtl ggf inkl mio mrd sog str vgl zb jan feb aug okt nov dez",
    beforeNumber: "art",
    reporting: "erklärte fragte rief sagt sagte",
    pointing: "dies diese dieser dieses er ihr ihre sein seine sie",
    connective: `aber allerdings außerdem dabei daher damit danach dennoch deshalb doch jedoch
      trotzdem und zudem`,
    speaker: "ich mein unser uns wir",
    conjunction: "und",
    hedge: "angeblich außer falls falsch sofern wenn",
    onDay: "am",
    negation: "kein keine nicht nie",
    weekday: "montag dienstag mittwoch donnerstag freitag samstag sonntag",
    calendar: "jahr monat woche januar februar märz april mai juni juli oktober dezember",
    deaths: "getötet starben todesopfer tote toten",
    injuries: "verletzt verletzte verletzten",
    boilerplateHint: "abonnieren bild lesen newsletter vorbehalten",
  },
  linkingPhrase: /^Das (ist|war|sei|hat|habe|wird|würde|soll|kann|könnte|gilt|geht|sagte|teilte) /,
  withdrawal:
    /^((Das|Dies|So) (behaupte[tn]|wird .{0,40}behauptet|heißt es|lautet (der|die) (Vorwurf|Behauptung))|((Doch|Aber) d|D)as (ist (falsch|frei erfunden)|stimmt( so)? nicht))/,
  reaction: /^(?!.*\bnach\b)[^,]* (begrüß|demonstrier|kritisier|protestier|würdig)t(en?)?\b/,
  linkingEnding: /, \p{Ll}+ (er|sie)( \p{Ll}+)?\.$/u,
  boilerplate: /^\W*(lesen sie (auch|mehr|hier)|abonnieren sie)|alle rechte vorbehalten/i,
};

export const spanish: LanguageRules = {
  isWronglyListed: SPANISH_NUMBERS.includes,
  stem: SPANISH_NUMBERS.stem,
  telltale: /[ñ¿¡]|rá|ía\b|ón\b/g,
  words: {
    stop: `así aunque cada entre era es esa esta está están estas este esto estos fue fueron ha había
      han hay les según ser será si sido son también tiene todo todos tras`,
    number: `${SPANISH_NUMBERS.words} decenas cientos miles`,
    title: "dña dra gral ing lic sr sra sres srta",
    abbreviation: "aa aprox av avda ee ff ud uds uu",
    beforeNumber: "art núm pág",
    reporting: "afirmó añadió declaró dijo explicó preguntó",
    pointing: "ella ellas ellos esa ese eso esta estas este esto estos su sus",
    connective: "además asimismo entonces pero tampoco y",
    conjunction: "y",
    hedge: "falso salvo si supuestamente",
    onDay: "el",
    negation: "no nunca ningún ninguna",
    weekday: "lunes martes miércoles jueves viernes sábado domingo",
    calendar: "año mes noche semana",
    deaths: "fallecidos muertos murieron",
    injuries: "heridas heridos",
    boilerplateHint: "imagen interesar lea lee reservados suscríbete",
  },
  linkingPhrase: /^(él|sin embargo|no obstante|por (eso|ello|su parte|otro lado)|en cambio)[ ,]/i,
  withdrawal:
    /^((Al menos,? e|E)s[ot]o?( es lo que)? (dice|afirma|asegura|sostiene)n? |((Pero|Sin embargo,) e|E)s (falso|un bulo|mentira)\b)/,
  reaction: /^((?!tras|después)[^\s,]+ ){1,12}(aplaudi(ó|eron)|(critic|lament|protest)(ó|aron)) /,
  boilerplate: /^\W*(le[ae] (también|más)|te puede interesar|suscríbete)|derechos reservados/i,
};

export const portuguese: LanguageRules = {
  telltale: /[ãõ]/g,
  words: {
    stop: "é está estão foi foram há são ser será sobre tem",
    title: "dra eng profa sr sra",
    abbreviation: "av ltda",
    reporting: "afirmou disse explicou perguntou",
    pointing: "ela elas ele eles essa esse isso isto",
    connective: "contudo entretanto mas porém",
    conjunction: "e",
    negation: "não nunca",
    deaths: "morreram mortes mortos",
    injuries: "feridas feridos",
  },
};

export const italian: LanguageRules = {
  words: {
    title: "avv dott ing sig",
    abbreviation: "avv dott ing on prof sig",
    reporting: "chiesto detto dichiarato spiegato",
    pointing: "ciò lei loro lui questa questi questo",
    connective: "inoltre invece ma però quindi tuttavia",
    conjunction: "e",
    weekday: "lunedì martedì mercoledì giovedì venerdì sabato domenica",
    negation: "mai non",
    deaths: "morti vittime",
    injuries: "feriti",
  },
};

export const dutch: LanguageRules = {
  verbSecond: true,
  joinsCompounds: true,
  words: {
    title: "dhr drs ir mevr",
    abbreviation: "bijv ca dhr drs ir mevr mln",
    reporting: "aldus vroeg zegt zei",
    pointing: "dat deze dit hij ze zij",
    connective: "bovendien daarom maar ook toch",
    conjunction: "en",
    weekday: "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    negation: "geen niet nooit",
  },
};

export const russian: LanguageRules = {
  stem: keepFirst(5),
  script: /\p{Script=Cyrillic}/gu,
  telltale: /[ыэё]/g,
  words: {
    stop: "это также который которые",
    abbreviation: "гг др им млн млрд проф руб св стр тыс ул",
    beforeNumber: "д п",
    reporting: "заявил заявила сказал сказала сообщил сообщила спросил",
    pointing: "его ее их он она они эта эти это этот",
    connective: "а зато но однако поэтому также",
    conjunction: "и",
    negation: "не нет",
    deaths: "погибли погибших",
    injuries: "пострадавших пострадали ранены",
    boilerplateHint: "подписывайтесь фото читайте",
  },
  linkingPhrase: /^(кроме того|при этом|тем не менее|по (его|ее|её|их) )/i,
  linkingEnding: /[,—] \p{Ll}+ (он|она)\.$/u,
  reaction: /^((?!после)[^\s,]+ ){1,12}(приветствовал|раскритиковал|вышли на (акцию|митинг|пикет))/,
  boilerplate: /^(читайте (также|ещ)|подписывайтесь)/i,
};
