import type { Translation } from "../../../ui/phrases/wording.ts";
import type { en } from "./en.ts";

export const translation: Translation<typeof en> = {
  listings: {
    marathon: {
      name: "マラソン",
      blurb: "全15レベル。どんどん速くなる",
      help: [
        "テトリミノで横一列をそろえて消そう。",
        "ノルマ達成でレベルアップ。レベル15をこえればクリア。",
        "Iミノで4ラインまとめて消せばテトリス。",
      ],
    },
    sprint: {
      name: "40ライン",
      blurb: "40ライン消すまでのタイムアタック",
      help: [
        "5分以内に、できるだけ速く40ライン消そう。",
        "落下はゆっくり。ハードドロップで時間をかせごう。",
        "完走した記録だけがランクインします。",
      ],
    },
    ultra: {
      name: "ウルトラ",
      blurb: "時間内にハイスコアをねらえ",
      help: [
        "時間切れまでに、できるだけ得点しよう。",
        "テトリスやTスピンは、シングルよりずっと高得点。",
        "続けて決めるとBack-to-Backで1.5倍。",
      ],
    },
    cascade: {
      name: "カスケード",
      blurb: "ブロックが落ちて連鎖する",
      help: [
        "ラインを消すと、残ったブロックが落ちてきます。",
        "それでまたラインがそろえば連鎖。",
        "2連鎖で2倍、3連鎖で3倍と得点アップ。",
      ],
    },
    master: {
      name: "マスター",
      blurb: "レベル999をめざす段位認定",
      help: [
        "置いても消してもレベルアップ。100の区切りはライン消去でこえよう。",
        "レベル500からは即落下。固定される前に動かそう。",
        "スコアで9からS9の段位がつきます。速さをきわめればGM。",
      ],
    },
  },
  level: { label: "レベル", hint: "高いほど速く、得点も高い" },
  readouts: {
    SCORE: "スコア",
    LEVEL: "レベル",
    LINES: "ライン",
    TIME: "タイム",
    GOAL: "ノルマ",
    "LINES LEFT": "残りライン",
    "10 LINES": "10ライン",
    "20 LINES": "20ライン",
    "30 LINES": "30ライン",
    "40 LINES": "40ライン",
    "TIME LEFT": "残り時間",
    "BEST CHAIN": "最大連鎖",
    GRADE: "段位",
    "NEXT GRADE": "次の段位",
  },
};
