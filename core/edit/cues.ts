/** What a word does to the truth of the words around it. */
export const CUE = {
  negation: 1 << 0,
  hedge: 1 << 1,
  condition: 1 << 2,
  /** Says whose claim something is. */
  attribution: 1 << 3,
  /** Takes back what came before: "false", "denied". */
  refutation: 1 << 4,
  /** Opens the other side of the matter: "but". */
  contrast: 1 << 5,
  /** Holds only with the limits that follow it: "the first to win while in office". */
  scope: 1 << 6,
  /** A verb that says nothing without what follows: "comes after". */
  linking: 1 << 7,
  /** Is completed by "as": "served as", "such as". */
  takesAs: 1 << 8,
  /** Makes a condition of a circumstance: "will resign after the vote". */
  future: 1 << 9,
  /** Opens a clause, in languages that may put its negation last. */
  opener: 1 << 10,
} as const;

/** No complete form drops a word with one of these. */
export const ESSENTIAL =
  CUE.negation | CUE.hedge | CUE.condition | CUE.attribution | CUE.refutation | CUE.contrast;

export type CueWords = Partial<Record<keyof typeof CUE, string>>;

export const ENGLISH_CUES: CueWords = {
  negation:
    "cannot neither never no nobody none nor not nothing nowhere without hardly barely scarcely unable",
  hedge: `alleged allegedly apparent apparently appear appeared appears believed could likely may maybe might
    perhaps possible possibly potentially presumably presumed probably purported purportedly reportedly
    reputedly rumored rumoured seem seemed seemingly seems supposedly suspected unconfirmed unlikely unverified`,
  condition: "assuming barring contingent depending except if pending unless until",
  attribution: `according acknowledged added alleges allege announced argue argued argues asserted asserts believe
    believes cautioned citing claim claimed claims concluded confirmed confirms contend contends estimated estimates insist insisted
    insists noted predict predicted quoted reported reporting reports revealed ruled said say says showed shows stated suggest suggested suggests tell tells
    testified told tweeted warn warned warns wrote`,
  refutation: `baseless bogus debunked denied denies deny denying disproved disproven disputed disputes disavowed
    erroneous erroneously incorrectly mistakenly wrongly
    fabricated fake false falsely hoax inaccurate incorrect misleading myth refuted retracted
    unfounded unproven unsubstantiated untrue void voided wrong annulled invalid overturned`,
  contrast: "albeit although but however though whereas yet",
  scope: `all any allow allowed allows ban banned bans bar barred bars best biggest deadliest every failed fails few fewer first
    forbid forbidden highest illegal largest last least legal longest lowest more most must oldest only oppose opposed opposes outlaw outlawed outlaws permitted
    prevent prohibit prohibited prohibits rare rarely record refuse refused require required requires same second
    should strongest third worst youngest`,
  linking: "came come comes coming followed follows happened happens occurred occurs",
  future: "can could may might shall will would",
  takesAs: `act acted acting as branded cast characterized cited defined depicted describe described describes
    describing dismissed emerge emerged hailed identified known labeled labelled listed named portrayed posed posing
    quoted recognize recognized referred regard regarded same see seen sees serve served serves serving so such
    treat treated treating use used uses using view viewed views`,
};
