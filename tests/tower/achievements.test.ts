import { describe, expect, test } from "vitest";
import { LETTERS } from "../../src/engine/tetrimino.ts";
import { ACHIEVEMENT_IDS, type AchievementId } from "../../src/games/tower/rules/achievements.ts";
import { playRound } from "../../src/games/tower/rules/game.ts";
import { build, drop, gameOn, identify, marked } from "./drawn.ts";

/** A letter is one earlier Tetrimino and `*` an earlier Mino. This turn plays the Minos `+`, then the Tetrimino `#`. */
type Case = readonly [rule: string, tower: string, layout?: string];

function claims(id: AchievementId, [, picture, layout = picture.replace(/\S/g, ".")]: Case): boolean {
  const cells = marked(picture, "#");
  const { type, rotation, column } = identify(cells);
  const minos = marked(picture, "+").map(([x]) => x);
  const game = gameOn(layout, LETTERS[type]!, { achievements: [id] });
  const seat = game.seats[0]!;
  build(seat.tower, picture);
  playRound(game, [drop(column, rotation, minos), "hold"]);
  expect(seat.tower.landed.at(-1)!.cells, "it falls to where it is drawn").toEqual(cells);
  return id in seat.claims;
}

const FIVE_ICONS = `
  ....
  O..O
  ....
  II.I`;
const DIAMONDS = `
  d...
  ...d
  .d.d`;

// biome-ignore format: pictures
const CASES: Record<AchievementId, { met: Case[]; missed: Case[] }> = {
  tetris: {
    met: [
      ["an upright I completes four rows", `
        aa*#
        aa*#
        bb*#
        bb*#`],
      ["a Mino prepares the fourth row in the same turn", `
        aa+#
        aa*#
        bb*#
        bb*#`],
    ],
    missed: [
      ["the I completes only three", `
        aa.#
        aa*#
        bb*#
        bb*#`],
      ["a Mino had finished the lowest of the four", `
        ...#
        aa*#
        aa*#
        bb*#
        bb*+`],
    ],
  },
  "six-rows": {
    met: [
      ["six rows are full, though not together", `
        ####
        aaaa
        bbbb
        **.*
        cccc
        dddd
        eeee`],
      ["a Mino fills the sixth", `
        ##..
        ##..
        ***+
        aaaa
        bbbb
        cccc
        dddd
        eeee`],
    ],
    missed: [
      ["five are full", `
        ####
        aaaa
        **.*
        cccc
        dddd
        eeee`],
    ],
  },
  "three-rows": {
    met: [
      ["an L completes three rows", `
        **##
        aa*#
        aa*#`],
      ["a J completes three rows", `
        ##**
        #*aa
        #*aa`],
    ],
    missed: [
      ["the L completes two", `
        .*##
        aa*#
        aa*#`],
      ["an I completes the three", `
        ...#
        ***#
        aa*#
        aa*#`],
    ],
  },
  "two-rows": {
    met: [
      ["an O completes two rows", `
        ....
        aa##
        aa##`],
    ],
    missed: [
      ["the O completes one", `
        ....
        .*##
        **##`],
      ["a T completes the two", `
        ....
        *###
        **#*`],
    ],
  },
  "all-seven-side": {
    met: [
      ["all seven touch the left wall", `
        ####
        ll..
        .l..
        .l..
        jjj.
        ..j.
        zz..
        .zz.
        .ss.
        ss..
        ttt.
        .t..
        oo..
        oo..`],
      ["all seven touch the right wall", `
        ####
        ...l
        .lll
        .j..
        .jjj
        .zz.
        ..zz
        ..ss
        .ss.
        .ttt
        ..t.
        ..oo
        ..oo`],
    ],
    missed: [
      ["the seventh touches the other wall, and a Mino is no type", `
        *####
        ll...
        .l...
        .l...
        jjj..
        ..j..
        zz...
        .zz..
        .ss..
        ss...
        ttt..
        .t...
        oo...
        oo...`],
    ],
  },
  column: {
    met: [
      ["one column is full from floor to top", `
        .##.
        .##.
        .*..
        aa..
        aa..`],
    ],
    missed: [
      ["it has a gap", `
        ##..
        ##..
        *...
        *aa.
        .aa.`],
      ["it stops a row short", `
        ....
        .##.
        .##.
        .aa.
        .aa.`],
    ],
  },
  "five-bonus": {
    met: [
      ["five icons lie under the Tetriminos that they show", `
        ....
        oo##
        oo##
        iiii`, FIVE_ICONS],
    ],
    missed: [
      ["the fifth is covered by another Tetrimino", `
        ...#
        oo.#
        oo##
        iiii`, FIVE_ICONS],
    ],
  },
  "four-diamonds": {
    met: [
      ["Tetriminos and Minos cover all four", `
        ####
        aa.+
        aa.*`, DIAMONDS],
    ],
    missed: [
      ["one is roofed over but not covered", `
        ####
        aa..
        aa.*`, DIAMONDS],
    ],
  },
  "four-pairs": {
    met: [
      ["two chains of four are four pairs", `
        gg##
        gg##
        eeff
        eeff
        aaaa
        bbbb
        cccc
        dddd`],
      ["a bent chain counts as two pairs, though pairing its middle would make one", `
        ####....
        eeee....
        ffff.**.
        gggg.*..
        bbcc.*..
        bbcc.*..
        aa.dd*..
        aa.dd*..`],
    ],
    missed: [
      ["a chain of five is two pairs, and a chain of three is one", `
        ..##
        ..##
        eeff
        eeff
        aaaa
        bbbb
        cccc
        dddd
        hhhh`],
      ["the fourth pair meets only at a corner, and Minos make no pair", `
        ..##
        ..##
        ee**
        ee**
        aaaa
        bbbb
        cccc
        dddd
        gggg
        hhhh`],
    ],
  },
  "connect-lj": {
    met: [
      ["four that are each L or J touch", `
        ###c
        #ccc
        bbba
        baaa`],
    ],
    missed: [
      ["a row of Minos parts them", `
        ###c
        #ccc
        ****
        bbba
        baaa`],
    ],
  },
  "connect-sz": {
    met: [
      ["four that are each S or Z touch", `
        .##..
        ##...
        cc...
        .cc..
        .aabb
        aabb.`],
    ],
    missed: [
      ["the fourth meets them only at a corner", `
        ...##
        ..##.
        cc*..
        .cc..
        .aabb
        aabb.`],
    ],
  },
  "connect-io": {
    met: [
      ["four that are each I or O touch", `
        ####
        bbcc
        bbcc
        aaaa`],
    ],
    missed: [
      ["the fourth is a T", `
        .#..
        ###.
        bbcc
        bbcc
        aaaa`],
    ],
  },
};

describe.each(ACHIEVEMENT_IDS)("%s", (id) => {
  for (const drawn of CASES[id].met) test(`is met when ${drawn[0]}`, () => expect(claims(id, drawn)).toBe(true));
  for (const drawn of CASES[id].missed) test(`is missed when ${drawn[0]}`, () => expect(claims(id, drawn)).toBe(false));
});
