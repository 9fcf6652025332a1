// The rules of two small games. Each takes a level, and gives what a press of an arrow key does.

const SIDES = { ArrowUp: 'north', ArrowRight: 'east', ArrowDown: 'south', ArrowLeft: 'west' };
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** Seen from above. `level.at` gives the variants in a cell, from the bottom up. */
export function vault(level, hero) {
  let hasKey = false;
  return {
    press(key) {
      const side = SIDES[key];
      const [x, y] = [hero.x + STEPS[side][0], hero.y + STEPS[side][1]];
      if (!level.at(hero.x, hero.y).some(({ open }) => open.includes(side))) return;
      if (level.has(x, y, 'gate') && !hasKey) return level.say('The gate is locked.');
      Object.assign(hero, { x, y });
      if (level.take(x, y, 'key')) {
        hasKey = true;
        level.say('You have the key.');
      }
      level.take(x, y, 'gate');
      level.take(x, y, 'chest');
    },
  };
}

/** As the map's `movement` has it. */
const JUMP = { up: 2, across: 3 };

/** Seen from the side. A jump goes up, then across, then down. */
export function cliffs(level, hero) {
  const start = { ...hero };
  let left = { ...JUMP };
  const isFree = (x, y) => level.at(x, y).length > 0 && !level.at(x, y).some((it) => it.blocks);
  const isHeld = ({ x, y }) =>
    level.has(x, y, 'ladder') ||
    ['ground', 'ledge', 'ladder'].some((tag) => level.has(x, y + 1, tag));

  function move(east, south, after) {
    if (hero.y + south === level.height) Object.assign(hero, start);
    else if (!isFree(hero.x + east, hero.y + south)) return;
    else Object.assign(hero, { x: hero.x + east, y: hero.y + south });
    left = isHeld(hero) ? { ...JUMP } : after;
    level.take(hero.x, hero.y, 'gem');
  }

  function fall() {
    if (!isHeld(hero)) move(0, 1, { up: 0, across: 0 });
  }

  return {
    idle: fall,
    press(key) {
      const [east, south] = STEPS[SIDES[key]];
      if (south < 0 && left.up > 0) move(0, -1, { ...left, up: left.up - 1 });
      else if (east !== 0 && left.across > 0) move(east, 0, { up: 0, across: left.across - 1 });
      else if (south > 0 && level.has(hero.x, hero.y + 1, 'ladder')) move(0, 1, left);
      else fall();
    },
  };
}
