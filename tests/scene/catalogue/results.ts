import { NO_BOOKS } from "../../cabinet/rig.ts";
import { gameEnds, ladder, playing, versus } from "./play.ts";
import { type Boot, type Catalogue, dropIntoWell, gameOf, type Rig, setBoard, TETRIS_READY } from "./staging.ts";

const result = (rig: Rig): Rig => rig.untilScreen("result").step(60);
const highScore = (boot: Boot): Rig => result(gameEnds(playing(boot)));

function sprintFinished(boot: Boot): Rig {
  return result(dropIntoWell(playing(boot, "sprint", TETRIS_READY, "I")));
}

function ladderWon(boot: Boot): Rig {
  const rig = ladder(boot).press(0, "left");
  rig.cabinet.sessions.running[0].match.gameAt(1).over = "top-out";
  return result(rig);
}

export const RESULTS: Catalogue = {
  result: { reach: highScore },
  "result-sprint": { reach: sprintFinished },
  "result-master": { reach: (boot) => result(gameEnds(playing(boot, "master"))) },
  "result-largest-figures": {
    reach: (boot) => {
      const rig = playing(boot, "cascade");
      gameOf(rig).score = 99_999_999;
      return result(gameEnds(rig));
    },
  },
  "result-no-credit": { reach: (boot) => result(boot().coin().play().hold(0, "start", 130)) },
  "result-laptop": { reach: (boot) => result(boot({}, { keyboard: true }).coin().play().hold(0, "start", 130)) },
  "result-invited": {
    stations: 2,
    reach: (boot) => sprintFinished(boot).confirm(0, 2).coin().press(1, "start").step(30),
  },
  "result-versus": {
    stations: 2,
    reach: (boot) => {
      const rig = versus(boot, { modes: { versus: { winnerStays: 5 } } });
      rig.cabinet.party.stations[0].streak = 2;
      return result(gameEnds(rig, 1)).confirm(0, 2).step(40);
    },
  },
  "result-rematch": {
    stations: 2,
    reach: (boot) =>
      result(gameEnds(versus(boot), 1))
        .coin(2)
        .confirm(1)
        .step(30),
  },
  continue: { reach: (boot) => highScore(boot).coin().confirm(0, 2).step(100) },
  "continue-no-credit": {
    reach(boot) {
      const rig = boot({ coins: { playTime: "normal" } })
        .coin()
        .play()
        .press(0, "up");
      rig.cabinet.sessions.running[0].clock.left = 1;
      return result(rig).confirm(0, 2).step(460);
    },
  },
  "play-clock": {
    reach(boot) {
      const rig = boot({ coins: { playTime: "normal" } })
        .coin()
        .play();
      rig.cabinet.sessions.running[0].clock.left = 4000;
      setBoard(gameOf(rig), TETRIS_READY, "I");
      return dropIntoWell(rig).step(20);
    },
  },
  "play-still-there": {
    reach: (boot) =>
      boot({ coins: { playTime: "normal" } })
        .coin()
        .play()
        .step(48 * 60),
  },
  "play-pause-refused": {
    reach: (boot) =>
      boot({ cabinet: { pauseSeconds: 0 } })
        .coin()
        .play()
        .press(0, "start"),
  },
  "result-ladder": { reach: ladderWon },
  initials: { reach: (boot) => highScore(boot).confirm().settle().press(0, "down down a down").step(30) },
  "initials-restored": {
    reach(boot) {
      const placing = { id: "1", mode: "marathon", value: 48_200, eventNight: false, today: 1, allTime: 4 };
      const drafts = [{ type: "initials-draft", station: 0, placing, initials: "JOA" }];
      return boot({}, { welcome: { books: { ...NO_BOOKS, drafts } } }).step(30);
    },
  },
  "initials-refused": {
    reach: (boot) =>
      highScore(() => boot({ scores: { blockedInitials: ["AAA"] } }))
        .confirm(0, 2)
        .step(30),
  },
};
