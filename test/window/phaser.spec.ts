import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, tilewright } from '../support/cli';
import { CELL, MEADOW, WIDTH } from '../support/meadow';
import { pngUrl } from '../support/pictures';
import { tile, tilesetJson } from '../support/tilesets';
import { expect, test } from './fixtures';

/** Where a body that runs east along the second row comes to rest: its right edge, in pixels. */
async function runEast(page, folder: string, property: string): Promise<number> {
  const map = JSON.parse(readFileSync(join(folder, 'level.tmj'), 'utf8'));
  const images = map.tilesets.map(
    ({ image }) => `data:image/png;base64,${readFileSync(join(folder, image), 'base64')}`,
  );
  await page.addScriptTag({ path: join(ROOT, 'node_modules/phaser/dist/phaser.min.js') });
  return page.evaluate(
    ({ map, images, property }) =>
      new Promise((resolve) => {
        const { Phaser } = window as never;
        const scene = {
          preload() {
            this.load.tilemapTiledJSON('level', map);
            images.forEach((url, at) => this.load.image(`art ${at}`, url));
          },
          create() {
            const level = this.make.tilemap({ key: 'level' });
            const tilesets = level.tilesets.map(({ name }, at) =>
              level.addTilesetImage(name, `art ${at}`),
            );
            const ground = level
              .createLayer(0, tilesets)
              .setCollisionByProperty({ [property]: true });
            const hero = this.physics.add.existing(this.add.rectangle(12, 12, 4, 4));
            this.physics.add.collider(hero, ground);
            hero.body.setVelocityX(60);
            for (let step = 0; step < 600; step++) {
              this.physics.world.update(0, 17);
              this.physics.world.postUpdate();
            }
            resolve(hero.body.right);
          },
        };
        new Phaser.Game({
          type: Phaser.CANVAS,
          physics: { default: 'arcade' },
          audio: { noAudio: true },
          scene,
        });
      }),
    { map, images, property },
  );
}

test.beforeEach(() => test.skip(test.info().project.name === 'electron', 'It needs no shell'));

test('in Phaser, a body stops at the game’s own wall in a learned level', async ({
  page,
  folder,
}) => {
  for (const [name, contents] of Object.entries(MEADOW))
    writeFileSync(join(folder, name), contents);
  tilewright(folder, 'learn', 'meadow.tmx', '--out', 'set.json');
  tilewright(folder, 'generate', 'set.json', '--out', 'level.tmj');
  expect(await runEast(page, folder, 'collides')).toBe((WIDTH - 1) * CELL);
});

test('in Phaser, a body stops at a tile that blocks', async ({ page, folder }) => {
  const image = pngUrl(...Array(8).fill('aaaaaaaa'));
  const tiles = [
    tile('floor', 's', { image }),
    tile('rock', 's', { image, weight: 0, blocks: true }),
  ];
  const maps = [{ id: 'm', width: 8, height: 3, presets: [{ x: 5, y: 1, tiles: ['rock'] }] }];
  const set = tilesetJson(tiles, { version: 2, tileSize: { width: 8, height: 8 }, maps });
  writeFileSync(join(folder, 'set.json'), JSON.stringify(set));
  tilewright(folder, 'generate', 'set.json', '--out', 'level.tmj');
  expect(await runEast(page, folder, 'blocks')).toBe(5 * 8);
});
