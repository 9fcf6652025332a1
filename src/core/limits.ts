/** Input past these is refused before any work is done. docs/file-format.md lists them. */
export const LIMITS = {
  fileBytes: 128 * 2 ** 20,
  /** These, down to `depth`, keep what a parser makes of a file within a heap of 512 MB. */
  jsonBytes: 32 * 2 ** 20,
  jsonValues: 1_500_000,
  /** Tiled's JSON lists a number for each cell. */
  tiledValues: 2 ** 23,
  jsonStrings: 2 ** 21,
  jsonFields: 1_000_000,
  jsonContainers: 600_000,
  xmlBytes: 24 * 2 ** 20,
  xmlElements: 300_000,
  xmlAttributes: 2 ** 20,
  depth: 64,
  paletteBytes: 2 ** 20,
  /** How long discarded work and replaced files are kept. */
  recoveryDays: 30,
  /** Of a tile's or a socket's id, which is copied for each variant and edge. */
  idLength: 1024,
  /** Of a path that one file gives to another. */
  pathLength: 4096,
  tileSide: 256,
  tiles: 4096,
  /** Of an image that is to be cut into tiles. */
  sheetSide: 16_384,
  sheetPixels: 2 ** 24,
  sheetCells: 2 ** 16,
  asepriteTilesets: 256,
  links: 64,
  /** Of an image that is dropped on the window. */
  imageBytes: 64 * 2 ** 20,
  /** Different lines of edge pixels that inference compares, each with each. */
  edgeLines: 4096,
  /** Different faces of modules that inference compares, each with each. */
  inferredProfiles: 1024,
  /** That learning makes of one scene of voxels, and the side of its cell. */
  learnedModules: 512,
  sceneCell: 128,
  variants: 8192,
  sockets: 4096,
  segments: 64,
  rules: 100_000,
  /** The pairs of variants, on each side, that all rules stand for. */
  rulePairs: 2 ** 20,
  weight: 1e12,
  /** Of all tile art together, and of any one exported picture. */
  pixels: 2 ** 27,
  /** Of art that overlaps: all that is drawn for one picture, hidden or not. */
  drawnPixels: 2 ** 31,
  /** By area: how many times as large as its cell a tile's art may be, and a cell as the art. */
  artOverCell: 1024,
  cellOverArt: 16,
  /** Colours in a palette that is loaded or taken from the art. */
  palette: 1024,
  maps: 1024,
  /** How far from the origin a place in an endless map may lie, either way. */
  endlessReach: 2_000_000_000,
  mapSide: 2048,
  levels: 64,
  /** Of one map of cubes. */
  cubeCells: 2 ** 20,
  /** Of the boxes in a file that span several: each level of one is a rectangle once it is read. */
  levelBoxes: 2 ** 19,
  /** Of all faces together, each as the square that holds its rows and columns. */
  patches: 2 ** 23,
  /** The patches of a cube's face, each way. */
  faceSide: 32,
  /** Of one module's model. Its voxels are those of its box, air included. */
  modelTriangles: 2 ** 18,
  modelVoxels: 2 ** 21,
  voxelSide: 256,
  /** In the meshes' units: a cell's side and its origin's distance. Its inverse is the least side. */
  modelUnits: 1e6,
  /** The faces of its voxels that touch air. Each may take two triangles. */
  modelFaces: 2 ** 19,
  /** Of all models together. One texture may be as large as a sheet. */
  triangles: 2 ** 21,
  voxels: 2 ** 26,
  faces: 2 ** 23,
  texturePixels: 2 ** 26,
  modelBytes: 2 ** 28,
  /** Of each kind in one .glb file: nodes, meshes, accessors and so on. */
  gltfParts: 2 ** 14,
  /** The different ways in which the textures of one material are laid. */
  uvSets: 8,
  /** In all the accessors of one .glb file. */
  gltfNumbers: 2 ** 25,
  /** The groups, transforms and shapes of one .vox file's scene, each as often as it is used. */
  voxNodes: 2 ** 19,
  /** Of all meshes together, so that their file stays within `jsonValues`. */
  meshQuads: 2 ** 16,
  /** Of an organic mesh, which has about 13 quads for each square of this. */
  meshRings: 64,
  /** Of all maps together. */
  mapCells: 2 ** 26,
  /** A larger map is made afresh by each edit, since storing its cells would take longer. */
  localCells: 2 ** 20,
  /** For each map. */
  counts: 64,
  constraints: 64,
  /** The `min` of an `apart` constraint, in steps, and the `max` of a run. */
  spacing: 256,
  /** Up or across, in cells. */
  jump: 16,
  zones: 32,
  /** For each layer. */
  fields: 16,
  /** A layer's cells, times its fields and the zones that follow a plan. */
  fieldCells: 2 ** 25,
  /** Of a field's picture. */
  fieldPictureSide: 256,
  mapLayers: 256,
  /** Of a zone that follows an earlier layer, in steps. */
  inset: 64,
  /** Of a big tile, in cells. */
  footprintSide: 16,
  /** The tags in a tile's `on`. */
  grounds: 256,
  /** For each tile. */
  properties: 256,
  frames: 256,
  outlines: 64,
  /** Of one polygon or polyline. */
  outlinePoints: 4096,
  /** In one layer. */
  objects: 65_536,
  /** The characters of the tiles' properties and tags, which an export repeats for each variant. */
  exportedText: 2 ** 24,
  /** Of all the layers of an exported map. */
  exportedCells: 2 ** 24,
  /** The parts of a side that the passages of all tiles together tell apart. Each is a bit. */
  ports: 256,
  /** In a Tiled map, groups included. */
  layers: 256,
  /** That one Tiled map names, and their tiles in all. */
  tiledTilesets: 256,
  tiledTiles: 2 ** 17,
  /** Of all of a Tiled map's layers together. */
  layerCells: 2 ** 25,
  /** The tilesets, images, templates and other files of the game's that a tileset names. */
  gameFiles: 4096,
  /** Made from one Tiled map. */
  importedPresets: 2 ** 18,
  /** By the command line, of one Tiled map. */
  listedFaults: 10_000,
  /** Of all the layers of an exported LDtk level, and the tiles that its rules place. */
  ldtkCells: 2 ** 20,
  stamps: 256,
  /** Of the box round one saved stamp, and of those round all of them. */
  stampCells: 2 ** 16,
  allStampCells: 2 ** 20,
  dismissals: 10_000,
  examples: 256,
  /** Of all examples together. */
  exampleCells: 2 ** 20,
  /** The least and the greatest side of a pattern. */
  patternSides: [2, 5],
  patterns: 8192,
  /** Of an exported picture. */
  scale: 64,
  extrusion: 16,
  /** Of an exported scene. A tile has at least four. */
  sceneVertices: 2 ** 22,
  /** The placed modules of an exported scene. */
  sceneModules: 2 ** 17,
  /** Of a lit picture of cubes. */
  scenePixels: 2 ** 25,
  /** Of the modules that an export turns into voxels, and of the box round a mesh of them. */
  exportedVoxels: 2 ** 27,
  /** The legal pairs that a runtime export lists. */
  runtimePairs: 2 ** 24,
  /** Maps from one command. */
  batch: 100_000,
  threads: 256,
  runs: 10 ** 9,
  /** Cells times variants. */
  candidates: 2 ** 30,
} as const;
