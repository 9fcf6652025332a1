// In a game with a bundler, import these from 'tilewright'.
import { generate, loadTileset } from '../out/library/index.js';
import * as games from './games.js';

/** After this long without a key, one who is in the air falls a cell. */
const HANG_MILLISECONDS = 260;
const FALL_MILLISECONDS = 60;

const [choice, seed, status, canvas] = ['select', 'input', 'output', 'canvas'].map((tag) =>
  document.querySelector(tag),
);
const context = canvas.getContext('2d');
const sets = { vault: await load('vault'), cliffs: await load('cliffs') };
let timer;

/** The tileset has the rules and the map's settings. The runtime export has each variant's art. */
async function load(name) {
  const file = await fetch(`../tilesets/${name}.tileset.json`);
  const runtime = await (await fetch(`../out/${name}.json`)).json();
  const atlas = new Image();
  atlas.src = `../out/${encodeURIComponent(runtime.atlas.image)}`;
  await atlas.decode();
  return { tileset: loadTileset(await file.text()), runtime, atlas };
}

function levelOf(tileset, { width, height, layers }) {
  const at = (x, y) =>
    x < 0 || x >= width
      ? []
      : layers.flatMap(({ cells }) => tileset.variants[cells[x + y * width]] ?? []);
  const has = (x, y, tag) => at(x, y).some(({ tags }) => tags.includes(tag));
  function take(x, y, tag) {
    const layer = layers.find(({ cells }) =>
      tileset.variants[cells[x + y * width]]?.tags.includes(tag),
    );
    if (layer) layer.cells[x + y * width] = -1;
    return !!layer;
  }
  return { height, at, has, take, say: (text) => void (status.value = text) };
}

function start() {
  const set = sets[choice.value];
  const map = generate(set.tileset, { seed: Math.trunc(seed.valueAsNumber) || 0 });
  clearTimeout(timer);
  canvas.onkeydown = null;
  status.value =
    map.failure?.message ?? `Find the ${choice.value === 'vault' ? 'key, then the boss' : 'flag'}.`;
  if (map.failure) return;

  const [hero, exit] = ['entrance', 'exit'].map((kind) => ({
    ...map.markers.find((it) => it.kind === kind),
  }));
  const game = games[choice.value](levelOf(set.tileset, map), hero);
  function turn(act, wait) {
    clearTimeout(timer);
    const left = { ...hero };
    act();
    for (const cell of [left, hero]) drawCell(set, map, cell);
    drawHero(set, hero);
    if (hero.x === exit.x && hero.y === exit.y) {
      status.value = 'You win! Try another seed.';
      canvas.onkeydown = null;
    } else if (game.idle) timer = setTimeout(turn, wait, game.idle, FALL_MILLISECONDS);
  }
  canvas.onkeydown = (event) => {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    turn(() => game.press(event.key), HANG_MILLISECONDS);
  };
  const { width, height } = set.runtime.tileSize;
  [canvas.width, canvas.height] = [map.width * width, map.height * height];
  for (let y = 0; y < map.height; y++)
    for (let x = 0; x < map.width; x++) drawCell(set, map, { x, y });
  drawHero(set, hero);
  canvas.focus();
}

function drawCell({ runtime, atlas }, map, cell) {
  const { width, height } = runtime.tileSize;
  for (const { cells } of map.layers) {
    const art = runtime.variants[cells[cell.x + cell.y * map.width]];
    if (!art || art.empty) continue;
    context.drawImage(
      atlas,
      art.x,
      art.y,
      width,
      height,
      cell.x * width,
      cell.y * height,
      width,
      height,
    );
  }
}

function drawHero({ runtime }, hero) {
  const { width, height } = runtime.tileSize;
  const body = [
    ['#1b1626', 3, 3, 10, 13],
    ['#ffd9b0', 4, 4, 8, 5],
    ['#2f6fd6', 4, 9, 8, 6],
    ['#1b1626', 6, 6, 1, 2],
    ['#1b1626', 9, 6, 1, 2],
  ];
  for (const [colour, x, y, ...size] of body) {
    context.fillStyle = colour;
    context.fillRect(hero.x * width + x, hero.y * height + y, ...size);
  }
}

choice.addEventListener('change', start);
seed.addEventListener('change', start);
start();
