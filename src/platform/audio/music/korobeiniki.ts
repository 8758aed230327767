import { type Section, type Tune, writeTune } from "./tune.ts";

// The melody is a Russian folk song of the 19th century. The other parts are ours.

const DANCE: Section = {
  lead: `E5:4 B4:2 C5:2 D5:4 C5:2 B4:2 | A4:4 A4:2 C5:2 E5:4 D5:2 C5:2 | B4:6 C5:2 D5:4 E5:4 | C5:4 A4:4 A4:6 -:2 |
         D5:6 F5:2 A5:4 G5:2 F5:2 | E5:6 C5:2 E5:4 D5:2 C5:2 | B4:4 B4:2 C5:2 D5:4 E5:4 | C5:4 A4:4 A4:4 -:4`,
  harmony: `G#4:8 E4:4 D4:4 | C4:8 E4:4 A4:4 | G#4:6 E4:2 F4:4 G#4:4 | A4:4 E4:4 C4:4 E4:4 |
            F4:8 D5:4 A4:4 | G4:8 C5:4 G4:4 | F4:4 E4:4 G#4:4 B4:4 | A4:4 E4:4 C4:4 -:4`,
  chords: "E Am E Am Dm C E Am",
};

const SLOW: Section = {
  lead: `E5:8 C5:8 | D5:8 B4:8 | C5:8 A4:8 | G#4:8 B4:6 -:2 |
         E5:8 C5:8 | D5:8 B4:8 | C5:4 E5:4 A5:8 | G#5:12 -:4`,
  harmony: `A4:12 G4:4 | G4:12 D4:4 | F4:12 C4:4 | E4:12 D4:4 |
            C4:4 E4:4 A4:8 | B4:4 A4:4 G4:8 | A4:8 C5:4 D5:4 | B4:8 E5:4 -:4`,
  chords: "Am G F E Am G F E",
};

export function korobeiniki(): Tune {
  return writeTune({ key: "Am", bridge: "F", pace: 1 }, [DANCE, DANCE, SLOW]);
}
