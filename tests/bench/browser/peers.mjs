// What a careful programmer would write in plain JavaScript with typed arrays. Each function is sent
// to the browser as text, so it may use nothing from outside itself.

/** Prepares a search of the maze in `file`, and returns it. The search gives [moves, coins]. */
export function breadthFirst(file) {
  const WALL = 10;
  const side = file.indexOf(10);
  const width = side + 2;
  const cells = new Uint8Array(width * (file.length / (side + 1) + 2)).fill(WALL);
  const ends = {};
  file.forEach((symbol, index) => {
    if (symbol === 10 || symbol === 88) return;
    const cell = (Math.floor(index / (side + 1)) + 1) * width + (index % (side + 1)) + 1;
    if (symbol > 57) ends[String.fromCharCode(symbol)] = cell;
    cells[cell] = symbol > 57 ? 0 : symbol - 48;
  });

  function search(cells, width, start, goal) {
    const offsets = Int32Array.of(-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1);
    const depth = new Int32Array(cells.length);
    const coins = new Int32Array(cells.length);
    const way = new Uint8Array(cells.length);
    const queue = new Int32Array(cells.length);
    let tail = 0;
    queue[tail++] = start;
    depth[start] = 1;
    for (let head = 0; head < tail && queue[head] !== goal; head++) {
      const cell = queue[head];
      const nextDepth = depth[cell] + 1;
      const soFar = coins[cell];
      for (let direction = 0; direction < 8; direction++) {
        const next = cell + offsets[direction];
        const held = cells[next];
        if (held === 10) continue;
        if (depth[next] === 0) {
          depth[next] = nextDepth;
          queue[tail++] = next;
        } else if (depth[next] !== nextDepth || coins[next] <= soFar + held) {
          continue;
        }
        coins[next] = soFar + held;
        way[next] = direction;
      }
    }
    const route = new Int32Array(depth[goal]);
    for (let index = route.length - 1, cell = goal; index >= 0; index--) {
      route[index] = cell;
      cell -= offsets[way[cell]];
    }
    return [route.length - 1, coins[goal]];
  }
  return () => search(cells, width, ends.S, ends.G);
}

/** Q-learning on the assignment's world with the default settings and no history. Returns the path learnt. */
export function qLearning(steps) {
  const [GOAL, DISCOUNT] = [11, 0.9];
  const reward = new Float64Array(16);
  [reward[6], reward[13], reward[GOAL]] = [-10, -10, 20];
  // Left, right, up, down.
  const next = Uint8Array.from({ length: 64 }, (_, index) => {
    const [cell, action] = [index >> 2, index & 3];
    const isBlocked = [cell % 4 === 0, cell % 4 === 3, cell < 4, cell > 11][action];
    return isBlocked ? cell : cell + [-1, 1, -4, 4][action];
  });
  const q = new Float64Array(64);
  const tries = new Uint32Array(64);

  let cell = 0;
  for (let step = 0; step < steps; step++) {
    let action = 0;
    if (Math.random() < 1 - (0.8 * step) / steps) {
      action = (Math.random() * 4) | 0;
    } else {
      for (let other = 1, ties = 1; other < 4; other++) {
        const lead = q[4 * cell + other] - q[4 * cell + action];
        if (lead > 0) ties = 1;
        if (lead > 0 || (lead === 0 && Math.random() * ++ties < 1)) action = other;
      }
    }
    const slip = Math.random();
    const to = next[4 * cell + (slip < 0.8 ? action : action ^ (slip < 0.9 ? 2 : 3))];
    const ahead = Math.max(q[4 * to], q[4 * to + 1], q[4 * to + 2], q[4 * to + 3]);
    const index = 4 * cell + action;
    q[index] += (5 / (4 + ++tries[index])) * (reward[to] + DISCOUNT * ahead - q[index]);
    cell = to === GOAL ? 0 : to;
  }

  const path = [1];
  for (let at = 0; at !== GOAL && path.length <= 16; path.push(at + 1)) {
    const values = q.subarray(4 * at, 4 * at + 4);
    at = next[4 * at + values.indexOf(Math.max(...values))];
  }
  return path;
}
