import { Container, Particle, ParticleContainer, Sprite, Texture, WebGPURenderer } from "pixi.js";
import { colourOf, HEIGHT, SQUARE, squaresPage, WIDTH, xOf, yOf } from "./harness.ts";

export const { start, time } = squaresPage(async (count, way: "sprites" | "particles") => {
  const renderer = new WebGPURenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT, antialias: false });
  document.body.append(renderer.canvas as HTMLCanvasElement);
  const texture = Texture.WHITE;
  const tints = Array.from({ length: count }, (_, index) => colourOf(index));
  const stage = new Container();
  // Stackade always has a world behind its squares, which at its lower qualities is one stretched picture.
  const world = Object.assign(document.createElement("canvas"), { width: 0.7 * WIDTH, height: 0.7 * HEIGHT });
  world.getContext("2d")!.fillRect(0, 0, world.width, world.height);
  stage.addChild(new Sprite({ texture: Texture.from(world), width: WIDTH, height: HEIGHT }));

  if (way === "sprites") {
    const sprites = tints.map((tint) => stage.addChild(new Sprite({ texture, tint, width: SQUARE, height: SQUARE })));
    return (tick) => {
      for (let index = 0; index < count; index++) sprites[index]!.position.set(xOf(index, tick), yOf(index, tick));
      renderer.render(stage);
    };
  }

  // Its fastest setting: only positions are sent again.
  const container = stage.addChild(new ParticleContainer({ dynamicProperties: { position: true } }));
  const particles = tints.map((tint) => new Particle({ texture, tint, scaleX: SQUARE, scaleY: SQUARE }));
  for (const particle of particles) container.addParticle(particle);
  return (tick) => {
    for (let index = 0; index < count; index++) {
      particles[index]!.x = xOf(index, tick);
      particles[index]!.y = yOf(index, tick);
    }
    renderer.render(stage);
  };
});
