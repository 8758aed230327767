import { row } from "../../../ui/phrases/phrase.ts";
import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listing: {
    name: "対戦",
    blurb: "友だちと対戦、またはCPU勝ち抜き戦",
    help: [
      "2ライン以上まとめて消すと、おじゃまブロックで攻撃。生き残れば勝ち。",
      "テトリス、Tスピン、Back-to-Back、RENで火力アップ。",
      "赤いゲージは相手の攻撃。こちらも攻撃して相殺しよう。",
      "3人以上では、攻撃してきた相手かトップをねらいます。",
    ],
  },
  readouts: { ATTACK: "攻撃", LINES: "ライン", LEVEL: "レベル" },
  handicap: { label: "ハンデ", hint: "受ける攻撃が減る。ランク外", value: "{percent|0=なし|-{percent}%}" },
  strength: row("CPU", "CPUの強さ"),
  cpusAlone: { label: "相手", hint: "勝ち抜き戦か、バトルロイヤルか", value: "{count|1=勝ち抜き|CPU {count}人}" },
  cpus: { label: "CPU追加", hint: "対戦に加わるCPUの数", value: "{count|0=なし|{count}}" },
  tables: {
    ladder: { name: "勝ち抜き戦", label: "ステージ" },
    streak: { name: "1対1の対戦", label: "連勝" },
    crowd: { name: "バトルロイヤル", label: "K.O." },
    attack: { name: "旧ルールの対戦", label: "攻撃" },
  },
  rivals: [
    { name: "ピップ", greeting: "ぼくの番？", won: "勝った？勝った！", lost: "ぶくぶく…" },
    { name: "ダスティ", greeting: "あせるなよ、旅の人。", won: "チクッとしたかい？", lost: "まいったね。" },
    { name: "ミンク", greeting: "おいで、ネズミちゃん。", won: "かんぺきニャ。", lost: "命はあと8つニャ。" },
    { name: "ニンバス", greeting: "すべてお見通しだ。", won: "読みどおり。", lost: "ホー、まさか。" },
    { name: "ソル", greeting: "焼きつくしてやろう。", won: "ひざまずけ。", lost: "日食だと！" },
  ],
  board: {
    wins: "勝利",
    streak: "連勝",
    knockOuts: "K.O.",
    by: "{player}の攻撃",
    against: "VS {rival}",
    credit: "+1 K.O.",
    place: "{place}",
    matchPoint: "マッチポイント",
    target: "ねらい",
    payback: "反撃",
    atLeader: "トップ",
    targetRule: "反撃するか、トップをねらいます",
    attack: "攻撃 {rows}",
    blocked: "相殺 {rows}",
    handicap: "ハンデ",
    roundWon: "ラウンド勝利",
    roundLost: "ラウンド敗北",
    finalRound: "最終ラウンド",
    round: "ラウンド{round}",
    rung: "{rung} / {rungs}",
  },
  result: {
    rounds: "ラウンド",
    place: "順位",
    placeOf: "{players}人中{place}",
    rung: "ステージ{rung}",
    ladderComplete: "全ステージクリア",
    nextRival: "次の相手：{rival}",
  },
};
