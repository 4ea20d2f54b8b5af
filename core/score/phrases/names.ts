import { type Sentence, traitsAt } from "../../text/analysis.ts";
import { TRAIT } from "../../text/traits.ts";
import { modifiedBy } from "./nouns.ts";
import {
  commonest,
  hasCapital,
  isHyphenated,
  oneOf,
  type Phrase,
  runsOn,
  type Text,
} from "./phrase.ts";

/** In tokens. A longer run of capitals is a headline. */
const LONGEST_NAME = 7;
const NOT_IN_NAME = TRAIT.stop | TRAIT.weekday | TRAIT.calendar | TRAIT.title;

const isParticle = oneOf("al bin d da de del der di du el ibn la le van von");
/** These stand before a name, as the nouns with `TRAIT.person` do. */
const isOffice =
  oneOf(`adviser ambassador analyst archbishop bishop candidate cardinal ceo chair chairwoman chancellor
  commander commissioner congressman congresswoman correspondent counsel democrat deputy detective editor
  executive general inspector justice premier prime prince princess professor representative republican sergeant
  sheriff speaker superintendent vice`);

/** Kinds of body, whose names go on with "of". */
const isBody = oneOf(
  "academy bank board bureau chamber church college council court department gulf hospital house institute ministry museum office republic school secretary university",
);

/** The name that some uses of a word with a capital stand for: "Ada Marsh" for "Marsh". */
export function nameOf(text: Text, uses: Phrase[]): Phrase | undefined {
  const names: Phrase[] = [];
  for (const use of uses) {
    const name = nameAround(text, use);
    if (name.last - name.first < LONGEST_NAME) names.push(name);
  }
  const alike = commonest(text, names);
  if (alike.length === 0) return undefined;
  const [usual] = alike;
  const { terms } = text.tokens;
  const isLone = usual.first === usual.last;
  if (!isLone && alike.length === names.length) return usual;
  const fuller = names.filter(({ first, last }) => last - first > usual.last - usual.first);
  // A name is given in full when it is introduced, and a person's is then cut to the surname.
  const full = fuller.find(
    (name) => terms[name.last] === terms[usual.last] && (isLone || name === names[0]),
  );
  if (full) return withoutLabel(text, full);
  if (!isLone) return usual;
  if (isGeneric(text, usual) || fuller[0] === names[0]) return commonest(text, fuller).at(0);
  return modifiedBy(text, alike) ?? usual;
}

function isGeneric(text: Text, { sentence, first }: Phrase): boolean {
  return namesOffice(text, sentence, first) || isBody(text, sentence, first);
}

/** The run of capitals around a use, on its side of any office: "Agency Officer Ada Marsh" is two names. */
function nameAround(text: Text, { sentence, first: use }: Phrase): Phrase {
  const first = edgeOf(text, sentence, use, -1);
  const last = edgeOf(text, sentence, use, 1);
  let office = last - 1;
  while (office >= first && !namesOffice(text, sentence, office)) office--;
  // "Justice Department" and "Luther King Jr" are one name each.
  const isWhole =
    office === last - 1 && (office === first || traitsAt(text, last) & TRAIT.abbreviation);
  if (office < first || isWhole) return { sentence, first, last };
  if (use > office) return { sentence, first: office + 1, last };
  let body = office - 1;
  while (body >= first && namesOffice(text, sentence, body)) body--;
  return { sentence, first, last: use <= body && body > first ? body : office };
}

function namesOffice(text: Text, sentence: Sentence, token: number): boolean {
  return (traitsAt(text, token) & TRAIT.person) !== 0 || isOffice(text, sentence, token);
}

function edgeOf(text: Text, sentence: Sentence, use: number, direction: number): number {
  let edge = use;
  while (Math.abs(edge - use) < LONGEST_NAME) {
    const step = stepFrom(text, sentence, edge, direction);
    if (step === 0) break;
    edge += step * direction;
  }
  return edge;
}

/** How many tokens further a name goes from `edge`, to the left (-1) or right (1). */
function stepFrom(text: Text, sentence: Sentence, edge: number, direction: number): number {
  const next = edge + direction;
  if (!areLinked(text, sentence, Math.max(edge, next))) return 0;
  if (isNamePart(text, sentence, next)) return 1;
  if (isHyphenated(text, sentence, Math.max(edge, next)) && (direction < 0 || isShort(text, next)))
    return 1;
  const beyond = next + direction;
  if (
    !hasCapital(text, beyond) ||
    !isShort(text, next) ||
    !areLinked(text, sentence, Math.max(next, beyond)) ||
    !isNamePart(text, sentence, beyond)
  )
    return 0;
  if (hasCapital(text, next))
    return text.tokens.ends[next] - text.tokens.starts[next] === 1 ? 2 : 0;
  return isParticle(text, sentence, next) || joinsBody(text, sentence, next) ? 2 : 0;
}

/** Whether nothing parts a token from the one before, but perhaps the period of an initial. */
function areLinked(text: Text, { source, firstToken, endToken }: Sentence, token: number): boolean {
  if (token <= firstToken || token >= endToken) return false;
  if (runsOn(text, token)) return true;
  const { starts, ends } = text.tokens;
  const followsInitial = ends[token - 1] - starts[token - 1] === 1 && hasCapital(text, token - 1);
  return followsInitial && source.startsWith(". ", ends[token - 1]);
}

function isNamePart(text: Text, { firstToken }: Sentence, token: number): boolean {
  const traits = traitsAt(text, token);
  if (!hasCapital(text, token) || traits & NOT_IN_NAME) return false;
  // Any word has a capital at the start of a sentence.
  return token > firstToken || !(traits & TRAIT.commonWord);
}

function isShort({ tokens }: Text, token: number): boolean {
  return tokens.ends[token] - tokens.starts[token] <= 4;
}

/** The "of" of "Bank of England" and the "s" of "Children's Hospital", but not those of "Ada Marsh of Ohio". */
function joinsBody(text: Text, sentence: Sentence, token: number): boolean {
  const start = text.tokens.starts[token];
  if (sentence.source.startsWith("of ", start)) return isBody(text, sentence, token - 1);
  return sentence.source.startsWith("s ", start) && isBody(text, sentence, token + 1);
}

/** A long run before a surname is mostly a label: "Harbor United Legend Ada Marsh". */
function withoutLabel(text: Text, name: Phrase): Phrase {
  const { sentence, first, last } = name;
  const isPlain = !isHyphenated(text, sentence, last) && !isHyphenated(text, sentence, last - 1);
  const isLong =
    last - first > 2 &&
    isPlain &&
    !isShort(text, last - 1) &&
    traitsAt(text, last - 1) & TRAIT.name;
  return isLong ? { sentence, first: last - 1, last } : name;
}
