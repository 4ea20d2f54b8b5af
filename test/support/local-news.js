// Fiction: a day of local news, in which different events share most of their words.
const EVENTS = {
  "route 9 crash": [
    [
      "Driver killed in Route 9 crash",
      "A 54-year-old man died on Tuesday morning when his pickup truck left Route 9 and struck a tree near Alder Creek, Millbrook police said. The driver, Dennis Harlow, was pronounced dead at the scene. The road was closed for three hours while officers investigated.",
    ],
    [
      "Millbrook man dies after pickup hits tree",
      "Dennis Harlow, 54, of Millbrook was killed when his pickup went off Route 9 early on Tuesday. Police said ice may have been a factor in the crash, which closed the road at Alder Creek.",
    ],
    [
      "Police name victim of Route 9 crash",
      "Police have identified the driver who died on Route 9 on Tuesday as Dennis Harlow. The crash remains under investigation.",
    ],
  ],
  "canal street crash": [
    [
      "Cyclist hurt in Canal Street crash",
      "A 23-year-old woman was seriously injured on Tuesday evening when a van struck her bicycle on Canal Street, Millbrook police said. Priya Nair was taken to Mercy Hospital. The road was closed for two hours while officers investigated.",
    ],
    [
      "Woman in hospital after van hits bicycle",
      "Priya Nair, 23, is in a serious condition at Mercy Hospital after a van hit her bicycle on Canal Street on Tuesday. Police said the driver stayed at the scene. The crash remains under investigation.",
    ],
  ],
  "interstate crash": [
    [
      "Driver killed in I-84 crash",
      "A 31-year-old man died on Tuesday night when his car struck a guardrail on Interstate 84 near Dunmore, state police said. The driver, Marcus Webb, was pronounced dead at the scene. The road was closed for four hours while troopers investigated.",
    ],
    [
      "Dunmore man, 31, dies on interstate",
      "Marcus Webb of Dunmore was killed when his car hit a guardrail on Interstate 84 late on Tuesday, according to state police. Troopers said speed may have been a factor.",
    ],
  ],
  "oak avenue fire": [
    [
      "Fire destroys Oak Avenue home",
      "A fire destroyed a house on Oak Avenue in Millbrook on Tuesday, displacing a family of five. Fire Chief Ann Delgado said no one was hurt and that the blaze began in the garage. The Red Cross is helping the family.",
    ],
    [
      "Family of five displaced by house fire",
      "Five people lost their home when a fire that started in a garage spread through a house on Oak Avenue. Millbrook firefighters needed an hour to control the blaze. Nobody was injured.",
    ],
  ],
  "diner fire": [
    [
      "Fire damages Rosie's Diner",
      "A fire damaged Rosie's Diner on Main Street in Millbrook on Tuesday. Fire Chief Ann Delgado said no one was hurt and that the blaze began in a fryer. The restaurant will be closed for a month.",
    ],
    [
      "Main Street diner closed after kitchen fire",
      "Rosie's Diner will stay shut for about a month after a fryer caught fire in its kitchen, the owner said. Millbrook firefighters put out the blaze in twenty minutes. Nobody was injured.",
    ],
  ],
  "council budget": [
    [
      "Council approves $48 million budget",
      "The Millbrook City Council voted 5-2 on Tuesday to approve a $48 million budget that raises property taxes by 3 percent. Mayor Tom Okafor said the increase was needed to repair roads.",
    ],
    [
      "Property taxes to rise 3 percent",
      "Millbrook homeowners will pay 3 percent more in property taxes under the $48 million budget that the city council passed on Tuesday night. Two members voted against it.",
    ],
  ],
  "council rezoning": [
    [
      "Council approves Tannery Wharf apartments",
      "The Millbrook City Council voted 6-1 on Tuesday to approve 120 apartments at Tannery Wharf. Mayor Tom Okafor said the housing was needed to keep young families in the city.",
    ],
    [
      "120 apartments coming to old tannery",
      "A developer won approval from the Millbrook council on Tuesday night to build 120 apartments at Tannery Wharf. One member voted against it, citing traffic.",
    ],
  ],
  "school budget": [
    [
      "Dunmore school board approves $22 million budget",
      "The Dunmore School Board voted 4-3 on Tuesday to approve a $22 million budget that cuts nine teaching jobs. Superintendent Carla Voss said falling enrollment left no choice.",
    ],
    [
      "Nine teachers to go in Dunmore",
      "Dunmore schools will lose nine teachers under a budget that the board narrowly passed on Tuesday. Superintendent Carla Voss blamed falling enrollment.",
    ],
  ],
  "pharmacy robbery": [
    [
      "Man charged in pharmacy robbery",
      "Millbrook police arrested Kyle Brandt, 29, on Tuesday and charged him with robbing Hale's Pharmacy at knifepoint. He is being held at the county jail on $50,000 bail.",
    ],
    [
      "Arrest made in Hale's Pharmacy holdup",
      "A 29-year-old man, Kyle Brandt, faces a robbery charge over last week's holdup at Hale's Pharmacy, police said. Bail was set at $50,000.",
    ],
  ],
  "gas station robbery": [
    [
      "Man charged in gas station robbery",
      "Millbrook police arrested Leon Fisk, 41, on Tuesday and charged him with robbing the QuikFill gas station at gunpoint. He is being held at the county jail on $80,000 bail.",
    ],
  ],
  "hawks win": [
    [
      "Hawks beat Dunmore 61-55",
      "Jada Cole scored 24 points as the Millbrook Hawks beat Dunmore 61-55 in girls basketball on Tuesday night. The Hawks improved to 9-2 on the season.",
    ],
    [
      "Cole's 24 points lift Millbrook girls",
      "The Millbrook girls basketball team held off Dunmore 61-55 on Tuesday behind 24 points from Jada Cole.",
    ],
  ],
  "eagles win": [
    [
      "Eagles beat Fairview 70-48",
      "Owen Pratt scored 19 points as the Ashford Eagles beat Fairview 70-48 in boys basketball on Tuesday night. The Eagles improved to 7-4 on the season.",
    ],
  ],
};

export const LOCAL_NEWS = Object.entries(EVENTS).flatMap(([story, reports]) =>
  reports.map(([title, text], hour) => ({
    story,
    title,
    text,
    date: `2027-01-05T1${hour}:00:00Z`,
  })),
);
