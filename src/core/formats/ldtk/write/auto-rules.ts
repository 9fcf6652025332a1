/**
 * Runs an auto-layer's rules over IntGrid values. A game reads only the tiles that rules have
 * placed, and LDtk runs them again only round an edit, so an export must hold their result.
 */
import { InputError } from '../../../errors';
import { noiseOver } from '../../../fields/noise';
import { LIMITS } from '../../../limits';
import { contains, indexAt, pointAt } from '../../../points';
import type { Point, Size } from '../../../points';
import { counted } from '../../../words';
import { sheetSize, tileCorner } from '../project';
import type { LayerDef, LdtkLayer, LdtkTile, RuleDef, RuleGroupDef, TilesetDef } from '../schema';

/** In a pattern, this stands for any value, and (uid + 1) times `GROUP` for those of a group. */
const ANY_VALUE = 1_000_001;
const GROUP = 1000;
/** How far the largest pattern looks. */
const REACH = 4;

export interface AutoLayer extends Size, Pick<LdtkLayer, 'seed' | 'optionalRules'> {
  readonly def: LayerDef;
  readonly tileset: TilesetDef;
  readonly source: LayerDef;
  /** By cell. */
  readonly values: readonly number[];
  /** The level's, if the layer goes by a biome field. */
  readonly biomes?: readonly unknown[];
  /** The cells that another layer's tiles keep clear. */
  readonly cleared?: ReadonlySet<number>;
  /** What LDtk drew over other values on the same grid. It stays where no value nearby differs. */
  readonly earlier?: { readonly values: readonly number[]; readonly tiles: readonly LdtkTile[] };
}

/** In drawing order, which is the last rule first. */
export function autoTilesOf(layer: AutoLayer): LdtkTile[] {
  const rules = layer.def.autoRuleGroups
    .filter((group) => isOn(group, layer))
    .flatMap((group) => group.rules.filter(({ active }) => active))
    .map((rule) => new AutoRule(rule, layer));
  const isStale = staleCells(layer);
  const placed = new Map(rules.map(({ def }) => [def.uid, [] as LdtkTile[]]));
  for (const tile of layer.earlier?.tiles ?? []) {
    const [uid, cell] = tile.d;
    if (!isStale[cell] && !layer.cleared?.has(cell)) placed.get(uid)?.push(tile);
  }
  let total = 0;
  for (let cell = 0; cell < isStale.length; cell++) {
    if (!isStale[cell] || layer.cleared?.has(cell)) continue;
    for (const rule of rules) {
      const tiles = rule.tilesAt(pointAt(layer, cell));
      for (const tile of tiles) placed.get(rule.def.uid)!.push(tile);
      total += tiles.length;
      if (tiles.length > 0 && rule.hidesLaterRules(tiles)) break;
    }
    if (total > LIMITS.ldtkCells) {
      const most = counted(LIMITS.ldtkCells, 'tile');
      throw new InputError(`The rules of “${layer.def.identifier}” place over ${most}, the limit.`);
    }
  }
  return [...placed.values()].reverse().flat();
}

function isOn(group: RuleGroupDef, { biomes, optionalRules }: AutoLayer): boolean {
  const { active, isOptional, requiredBiomeValues: wanted } = group;
  if (!active || !biomes || wanted.length === 0)
    return (active && !isOptional) || optionalRules.includes(group.uid);
  const isHere = (biome: string): boolean => biomes.includes(biome);
  return group.biomeRequirementMode === 0 ? wanted.some(isHere) : wanted.every(isHere);
}

function staleCells(layer: AutoLayer): Uint8Array {
  const { width, height, values, earlier } = layer;
  const isStale = new Uint8Array(width * height).fill(earlier ? 0 : 1);
  earlier?.values.forEach((value, cell) => {
    if (value === values[cell]) return;
    const { x, y } = pointAt(layer, cell);
    const [left, right] = [Math.max(0, x - REACH), Math.min(width, x + REACH + 1)];
    for (let row = Math.max(0, y - REACH); row <= y + REACH; row++)
      isStale.fill(1, row * width + left, row * width + right);
  });
  return isStale;
}

class AutoRule {
  /** The cells of the pattern that ask for something, from its middle. */
  private readonly demands: readonly (Point & { readonly isMet: (value: number) => boolean })[];
  /** It places one of these lists of tile ids. */
  private readonly choices: readonly (readonly number[])[];
  private readonly flips: readonly number[];
  private readonly seed: number;
  private readonly noise?: Float32Array;

  constructor(
    readonly def: RuleDef,
    private readonly layer: AutoLayer,
  ) {
    const { size, pattern, tileIds, flipX, flipY } = def;
    const middle = Math.floor(size / 2);
    this.demands = pattern.flatMap((wanted, at) => {
      const [x, y] = [(at % size) - middle, Math.floor(at / size) - middle];
      return wanted === 0 ? [] : { x, y, isMet: testFor(wanted, layer.source) };
    });
    const older = tileIds && (def.tileMode === 'Stamp' ? [tileIds] : tileIds.map((id) => [id]));
    this.choices = older ?? def.tileRectsIds ?? [];
    this.flips = [0, 1, 2, 3].filter((bits) => (flipX || !(bits & 1)) && (flipY || !(bits & 2)));
    this.seed = layer.seed + def.uid;
    if (!def.perlinActive) return;
    // Its patches have the size of LDtk's, though not their places.
    const lattice = { width: layer.width, height: layer.height, wrapsX: false, wrapsY: false };
    this.noise = noiseOver(lattice, 0.8 / def.perlinScale, layer.seed + def.perlinSeed);
  }

  tilesAt(cell: Point): LdtkTile[] {
    const { chance, breakOnMatch } = this.def;
    if (this.choices.length === 0 || !this.isInStep(cell)) return [];
    if (roll(this.seed, cell, 100) >= chance * 100) return [];
    if (this.noise && this.noise[indexAt(this.layer, cell)] < 0) return [];
    const matching = this.flips.filter((bits) => this.matches(cell, bits));
    return (breakOnMatch ? matching.slice(0, 1) : matching).flatMap((it) => this.place(cell, it));
  }

  /** An opaque tile that lies squarely on its cell does so too. */
  hidesLaterRules(tiles: readonly LdtkTile[]): boolean {
    const { def } = this;
    if (def.breakOnMatch) return true;
    const shifts = [def.tileXOffset, def.tileRandomXMin, def.tileRandomXMax];
    shifts.push(def.tileYOffset, def.tileRandomYMin, def.tileRandomYMax);
    const opaque = this.layer.tileset.cachedPixelData?.opaqueTiles;
    return def.alpha >= 1 && !shifts.some(Boolean) && tiles.some(({ t }) => opaque?.[t] === '1');
  }

  /** A rule may hold in every nth column and row only, and stagger them. */
  private isInStep({ x, y }: Point): boolean {
    const { checker, xModulo, yModulo, xOffset, yOffset } = this.def;
    const column = checker === 'Horizontal' ? x + (Math.floor(y / yModulo) % 2) : x - xOffset;
    const row = checker === 'Vertical' ? y + (Math.floor(x / xModulo) % 2) : y - yOffset;
    return column % xModulo === 0 && row % yModulo === 0;
  }

  private matches(cell: Point, flips: number): boolean {
    const { layer } = this;
    const sign = signsOf(flips);
    return this.demands.every(({ x, y, isMet }) => {
      const at = { x: cell.x + sign.x * x, y: cell.y + sign.y * y };
      const value = contains(layer, at)
        ? layer.values[indexAt(layer, at)]
        : this.def.outOfBoundsValue;
      return typeof value === 'number' && isMet(value);
    });
  }

  private place(cell: Point, flips: number): LdtkTile[] {
    const { def, seed, layer } = this;
    const { gridSize } = layer.def;
    const ids = this.choices[roll(seed + flips, cell, this.choices.length)];
    const between = (key: number, least: number, most: number): number =>
      least + roll(key, cell, Math.max(1, most - least + 1));
    const shiftX = def.tileXOffset + between(seed + flips, def.tileRandomXMin, def.tileRandomXMax);
    const shiftY = def.tileYOffset + between(seed + 1, def.tileRandomYMin, def.tileRandomYMax);
    const sign = signsOf(flips);
    const places = def.tileMode === 'Stamp' ? this.placesInStamp(ids) : [];
    return ids.map((t, at) => {
      const [{ x, y } = { x: 0, y: 0 }, source] = [places.at(at), tileCorner(layer.tileset, t)];
      return {
        px: [cell.x * gridSize + sign.x * (x + shiftX), cell.y * gridSize + sign.y * (y + shiftY)],
        src: [source.x, source.y],
        f: flips,
        t,
        d: [def.uid, indexAt(layer, cell)],
        a: def.alpha,
      };
    });
  }

  /** In pixels from the stamp's pivot. Its tiles lie as they do on the sheet. */
  private placesInStamp(ids: readonly number[]): Point[] {
    const { gridSize, tilePivotX, tilePivotY } = this.layer.def;
    const cells = ids.map((id) => pointAt(sheetSize(this.layer.tileset), id));
    const along = (axis: keyof Point, pivot: number, tilePivot: number): number[] => {
      const lines = cells.map((it) => it[axis]);
      const sorted = lines.toSorted((a, b) => a - b);
      const [first, span] = [sorted[0], sorted.at(-1)! - sorted[0]];
      return lines.map((it) => Math.trunc((it - first - pivot * span + tilePivot) * gridSize));
    };
    const ys = along('y', this.def.pivotY, tilePivotY);
    return along('x', this.def.pivotX, tilePivotX).map((x, at) => ({ x, y: ys[at] }));
  }
}

/** A negative number in a pattern forbids what the positive one asks for. */
function testFor(wanted: number, { intGridValues }: LayerDef): (value: number) => boolean {
  const [code, isAsked] = [Math.abs(wanted), wanted > 0];
  if (code === ANY_VALUE) return (value) => (value !== 0) === isAsked;
  if (code < GROUP) return (value) => (value === code) === isAsked;
  const members = intGridValues.filter(({ groupUid }) => groupUid === Math.floor(code / GROUP) - 1);
  const values = new Set(members.map(({ value }) => value));
  return (value) => values.has(value) === isAsked;
}

function signsOf(flips: number): Point {
  return { x: flips & 1 ? -1 : 1, y: flips & 2 ? -1 : 1 };
}

/**
 * From 0 up to but not including `limit`. It is the hash that LDtk uses, with the same inexact
 * product, so that an edit there does not change the tiles round it.
 */
function roll(seed: number, { x, y }: Point, limit: number): number {
  const place = seed + x * 374_761_393 + y * 668_265_263;
  const mixed = (place ^ (place >> 13)) * 1_274_126_177;
  return (mixed ^ (mixed >> 16)) % limit;
}
