// In a game with a bundler, import these from 'tilewright'.
import { generate, loadTileset } from '../out/library/index.js';

const TILESET = new URL('../tilesets/dungeon.tileset.json', location.href);
// Made by: tilewright export dungeon.tileset.json --format runtime --out dungeon.json
const RUNTIME = new URL('../out/dungeon.json', location.href);

const [seed, status, canvas] = ['input', 'output', 'canvas'].map((tag) =>
  document.querySelector(tag),
);

// The tileset has the rules and the map's settings. The export has each variant's art.
const tileset = loadTileset(await (await fetch(TILESET)).text());
const runtime = await (await fetch(RUNTIME)).json();
const atlas = new Image();
atlas.src = new URL(encodeURIComponent(runtime.atlas.image), RUNTIME);
await atlas.decode();

function showLevel() {
  const map = generate(tileset, { map: 'level', seed: Math.trunc(seed.valueAsNumber) || 0 });
  draw(map);
  status.value = map.failure?.message ?? `${map.width}×${map.height} cells from seed ${map.seed}`;
}

function draw(map) {
  const { width, height } = runtime.tileSize;
  const variants = runtime.cellVariants ?? runtime.variants;
  canvas.width = map.width * width;
  canvas.height = map.height * height;
  const context = canvas.getContext('2d');
  map.cells.forEach((index, cell) => {
    if (index === -1) return; // An empty cell.
    const { x, y } = variants[index];
    const [column, row] = [cell % map.width, Math.floor(cell / map.width)];
    context.drawImage(atlas, x, y, width, height, column * width, row * height, width, height);
  });
}

seed.addEventListener('input', showLevel);
showLevel();
