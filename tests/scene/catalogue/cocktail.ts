import { type Boot, type Catalogue, gameOf, type Rig, setBoard, UNDER_ATTACK } from "./staging.ts";
import { COCKTAIL_TOURNAMENT } from "./tournament.ts";

const SIDES = { station1: "left", station2: "right", station3: "bottom", station4: "top" };

const table = (boot: Boot): Rig => boot({ cabinet: { sides: SIDES } }).coin(4);
const everyone = (rig: Rig): number[] => rig.cabinet.party.stations.map(({ index }) => index);

export const COCKTAIL: Catalogue = {
  ...COCKTAIL_TOURNAMENT,
  "cocktail-title": { stations: 2, reach: (boot) => table(boot).step(200) },
  "cocktail-alone": { stations: 2, reach: (boot) => table(boot).play("marathon", 1).press(1, "up").step(30) },
  "cocktail-options": {
    stations: 2,
    reach(boot) {
      const rig = table(boot);
      return rig.gather("versus", everyone(rig));
    },
  },
  "cocktail-versus": {
    stations: 2,
    reach(boot) {
      const rig = table(boot);
      rig.playTogether("versus", everyone(rig));
      for (const station of everyone(rig)) setBoard(gameOf(rig, station), UNDER_ATTACK, "T");
      return rig.step(120);
    },
  },
  "cocktail-together": { stations: 2, reach: (boot) => table(boot).playTogether("together").step(120) },
};
