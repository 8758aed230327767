import { type Section, type Tune, writeTune } from "./tune.ts";

const VERSE: Section = {
  lead: `A4:3 D5:3 E5:2 F5:6 E5:2 | D5:3 F5:3 D5:2 Bb4:6 -:2 | A4:3 C5:3 F5:2 A5:6 G5:2 | G5:3 E5:3 D5:2 E5:6 -:2 |
         A4:3 D5:3 E5:2 F5:6 A5:2 | Bb5:3 A5:3 F5:2 D5:6 F5:2 | G5:3 F5:3 D5:2 Bb4:4 D5:4 | E5:6 D5:2 C#5:6 -:2`,
  harmony: `F4:8 A4:8 | Bb4:8 F4:8 | F4:8 C5:8 | C5:8 G4:8 | F4:8 D5:8 | D5:8 Bb4:8 | Bb4:8 G4:8 | A4:8 E4:8`,
  chords: "Dm Bb F C Dm Bb Gm A",
};

const CHORUS: Section = {
  lead: `F5:2 G5:2 A5:2 Bb5:6 A5:2 F5:2 | G5:6 E5:2 C5:4 D5:2 E5:2 | E5:2 G5:2 A5:2 C6:6 A5:2 G5:2 | A5:6 F5:2 D5:6 -:2 |
         D5:2 F5:2 G5:2 Bb5:6 A5:2 G5:2 | G5:3 A5:3 G5:2 E5:4 C5:4 | D5:3 F5:3 A5:2 D6:8 | C#6:6 A5:2 E5:4 -:4`,
  harmony: `D5:6 F5:6 D5:4 | E5:8 G4:8 | C5:6 E5:6 C5:4 | F5:6 D5:2 A4:8 |
            Bb4:6 D5:10 | E5:8 G4:8 | Bb4:8 F5:8 | E5:8 C#5:4 -:4`,
  chords: "Bb C Am Dm Gm C Bb A",
};

export function afterglow(): Tune {
  return writeTune({ key: "Dm", bridge: "A", pace: 0.9 }, [VERSE, VERSE, CHORUS]);
}
