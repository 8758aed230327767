import { row } from "../phrase.ts";
import type { ServicePhrases } from "../types.ts";
import type { Translation } from "../wording.ts";

export const language: Translation<ServicePhrases> = {
  language: {
    open: row("言語", "プレイヤーとこのメニューの言語、第2言語、文言の変更。"),
    pick: "ゲームとこのメニューをこの言語で表示します。",
    own: row("文言の変更", "筐体に表示されるどの文言も変更できます。"),
    loading: row("読み込み中"),
    find: row("文言をさがす", "文言の一部を入力して「決定」を選んでください。"),
    notFound: "その文字をふくむ文言はありません。",
    changed: row("変更した文言"),
    players: row("ゲームの文言", "一覧では、左右で次の頭文字へ移動します。"),
    operator: row("このメニューの文言", "一覧では、左右で次の頭文字へ移動します。"),
    isOfMenu: "メニュー用",
    isChanged: "変更済",
    original: "元の文言：{text}",
    edit: row("新しい文言", "「決定」で保存します。空にすると元の文言にもどります。"),
    editValues: "波かっこの部分には値が入ります。空にすると元の文言にもどります。",
    noValues: "この文言に波かっこは使えません。",
    onlyValues: "波かっこは対にして、{values}だけを使ってください。",
    saved: "文言を保存しました。",
    restored: "元の文言にもどしました。",
  },
};
