// In a game with a bundler, import these from 'tilewright'.
import { generateInSteps, loadTileset } from '../out/library/index.js';

const TILESET = new URL('../tilesets/dungeon.tileset.json', location.href);
// Made by: tilewright export dungeon.tileset.json --format runtime --out dungeon.json
const RUNTIME = new URL('../out/dungeon.json', location.href);

// The file's level has walls round it and two stairs. These settings make a world of it.
const WORLD = { endless: true, seed: 1, connect: 'all', border: {}, presets: [], markers: [] };
const CHUNK = 16;
const VIEW = { width: 31, height: 19 };
/** How many chunks are kept each way from the walker's. */
const RANGE = 2;
const MILLISECONDS_A_FRAME = 5;
const MOVES = {
  ArrowUp: ['north', 0, -1],
  ArrowRight: ['east', 1, 0],
  ArrowDown: ['south', 0, 1],
  ArrowLeft: ['west', -1, 0],
};

const [status, canvas] = ['output', 'canvas'].map((tag) => document.querySelector(tag));
const tileset = loadTileset(await (await fetch(TILESET)).text());
const runtime = await (await fetch(RUNTIME)).json();
const atlas = new Image();
atlas.src = new URL(encodeURIComponent(runtime.atlas.image), RUNTIME);
await atlas.decode();

/** By "column,row". A chunk that is dropped comes back the same, so none has to be saved. */
const chunks = new Map();
const walker = { x: 0, y: 0, isPlaced: false };
let job;

const chunkOf = (place) => Math.floor(place / CHUNK);

function variantAt(x, y) {
  const [column, row] = [chunkOf(x), chunkOf(y)];
  return chunks.get(`${column},${row}`)?.[x - column * CHUNK + (y - row * CHUNK) * CHUNK];
}

/** The nearest first. */
function chunksInRange() {
  const offsets = Array.from({ length: 2 * RANGE + 1 }, (_, at) => at - RANGE);
  return offsets
    .flatMap((across) => offsets.map((down) => [across, down]))
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
    .map(([across, down]) => `${chunkOf(walker.x) + across},${chunkOf(walker.y) + down}`);
}

function startChunk(key) {
  const [x, y] = key.split(',').map((it) => it * CHUNK);
  const options = { ...WORLD, at: { x, y }, width: CHUNK, height: CHUNK };
  return { key, steps: generateInSteps(tileset, options, 64) };
}

/** Spreads the work over frames. True if a chunk was finished. */
function stream() {
  const wanted = chunksInRange();
  for (const key of chunks.keys()) if (!wanted.includes(key)) chunks.delete(key);
  const missing = wanted.find((key) => !chunks.has(key));
  job ??= missing && startChunk(missing);
  const end = performance.now() + MILLISECONDS_A_FRAME;
  while (job && performance.now() < end) {
    const { done, value } = job.steps.next();
    if (!done) continue;
    chunks.set(job.key, value.cells);
    job = undefined;
    return true;
  }
  return false;
}

function placeWalker() {
  const cell = chunks.get('0,0').findIndex((index) => tileset.variants[index].open.length > 0);
  Object.assign(walker, { x: cell % CHUNK, y: Math.floor(cell / CHUNK), isPlaced: true });
}

function draw() {
  const { width, height } = runtime.tileSize;
  const variants = runtime.cellVariants ?? runtime.variants;
  Object.assign(canvas, { width: VIEW.width * width, height: VIEW.height * height });
  const context = canvas.getContext('2d');
  const [middleX, middleY] = [VIEW.width >> 1, VIEW.height >> 1];
  for (let row = 0; row < VIEW.height; row++) {
    for (let column = 0; column < VIEW.width; column++) {
      const art = variants[variantAt(walker.x + column - middleX, walker.y + row - middleY)];
      const to = [column * width, row * height, width, height];
      if (art) context.drawImage(atlas, art.x, art.y, width, height, ...to);
    }
  }
  context.fillStyle = '#ffd24a';
  context.arc((middleX + 0.5) * width, (middleY + 0.5) * height, width / 4, 0, 2 * Math.PI);
  context.fill();
  status.value = `At ${walker.x}, ${walker.y}, with ${chunks.size} chunks.`;
}

function frame() {
  if (stream()) {
    if (!walker.isPlaced) placeWalker();
    draw();
  }
  requestAnimationFrame(frame);
}

addEventListener('keydown', (event) => {
  if (!(event.key in MOVES) || !walker.isPlaced) return;
  event.preventDefault();
  const [side, across, down] = MOVES[event.key];
  const isOpen = tileset.variants[variantAt(walker.x, walker.y)].open.includes(side);
  if (!isOpen || variantAt(walker.x + across, walker.y + down) === undefined) return;
  walker.x += across;
  walker.y += down;
  draw();
});
frame();
