import { row } from "../phrase.ts";
import type { CabinetTranslation } from "../types.ts";

export const viewer: CabinetTranslation = {
  viewer: {
    live: "ライブ",
    pair: "{one} VS {other}",
    now: "対戦中：{one} VS {other}",
    enter: "エントリーは筐体で",
    everything: "すべて表示",
    past: "過去のイベント",
    pastNight: "{date} イベントナイト",
    pastTournament: "{date} トーナメント（優勝 {champion}）",
    watch: "{initials}のプレイを見る",
    noBooks: "この筐体は集計を保存していないため、表示するものがありません。",
    loading: "読み込み中",
    noReplay: "リプレイを取得できません。あとでもう一度どうぞ。",
    cannotShow: "このプレイは表示できませんが、リプレイは保存できます。",
    position: "再生位置",
    speed: "再生速度",
    save: "リプレイを保存",
    close: "閉じる",
    share: "シェア",
    onYourPhone: "スマホで観戦",
    sameNetwork: "店内のWi-Fiにつないで、コードを読み取るかアドレスを入力しよう。",
    lost: "筐体に接続できません。再接続中",
    full: "ただいま満員です",
    fullHint: "観戦者が多すぎます。このページを開いたままにすると、空きしだい始まります。",
  },
  service: {
    board: {
      open: row("テレビとスマホ", "ランキング、トーナメント、プレイ中のゲームを他の画面に表示します。"),
      everyAddress: "すべてのアドレス",
      hints: {
        off: "他の機器からは筐体に接続できません。",
        every: "筐体がつながるどのネットワークでも使えます。アドレスが変わっても動きます。",
        one: "筐体がこのアドレスを持っている間だけ使えます。",
      },
      typeThis: "同じネットワークのテレビやスマホのブラウザーに入力してください。見るだけで、操作はできません。",
      noNetwork: row("ネットワークなし", "筐体にLANケーブルをつないでください。"),
      problems: {
        "no-address": row("ネットワーク待ち", "LANケーブルを確認するか、別のアドレスを選んでください。"),
        "port-taken": row("ポートは使用中", "他のプログラムがこのポートを使っています。別の番号を選んでください。"),
        refused: row("使えないアドレス", "別のアドレスかポートを選んでください。"),
      },
    },
    settings: {
      "board.address": row(
        "アドレス",
        "他の機器がランキングやプレイを見るためのアドレスです。それ以外は公開しません。",
      ),
      "board.port": row("ポート", "アドレスの後ろの番号です。他のプログラムと重なるときだけ変えてください。"),
      "board.viewers": row("観戦者の上限", "同時に観戦できるテレビとスマホの台数です。"),
    },
    faults: {
      "board-no-address": {
        label: "テレビとスマホ",
        instead: "選んだアドレスが筐体にありませんでした。再試行を続けます。LANケーブルを確認してください。",
      },
      "board-port-taken": {
        label: "テレビとスマホ",
        instead: "選んだポートを他のプログラムが使っていました。再試行を続けます。",
      },
      "board-refused": {
        label: "テレビとスマホ",
        instead: "選んだアドレスは使えませんでした。別のものを選んでください。",
      },
    },
  },
};
