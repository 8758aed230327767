import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    together: {
      name: "協力プレイ",
      blurb: "ふたりでひとつのフィールド",
      help: [
        "ならんでラインを消そう。おたがいのテトリミノはすりぬけます。",
        "ふたりでそろえたラインは高得点。",
        "2ライン以上まとめて消すとタイム追加。上まで積むとタイムが減ります。",
      ],
    },
    easy: {
      name: "かんたん",
      blurb: "はじめてでも安心。ゆっくり、ヒントつき",
      help: [
        "はしからはしまでそろえると消えます。",
        "まよったら待とう。星がおすすめの場所を教えてくれます。",
        "時間はたっぷり2分。2ライン以上まとめて消すと延長。",
      ],
    },
  },
  partner: row("パートナー", "ランクインは人間2人のペアだけ"),
  readouts: { SCORE: "スコア", LINES: "ライン", LEVEL: "レベル", TIME: "タイム" },
  timeChange: "{seconds}秒",
  allTimeWon: "延長上限",
  cpuMark: "C",
  sharedLine: "チームワーク",
  topOut: "あふれた！",
  freshStart: "もういちど！",
  result: {
    sharedLines: "協力ライン",
    timeWon: "獲得タイム",
    topOuts: "あふれた回数",
    placed: "置いた数",
    team: "ナイスコンビ！",
    praise: ["よくできました！", "いいね！", "すごい！", "おみごと！", "スーパースター！"],
  },
};
