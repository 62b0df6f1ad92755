// Reads and clicks the cells of a drawing tool, wherever its view has moved to.

const pictureIn = (holder) => holder.locator(".grid-picture");

/** The cells on show, the width of one, and where they lie. */
export const viewOf = async (holder) =>
  JSON.parse(await pictureIn(holder).getAttribute("data-view"));

/** The cells that are drawn, as sorted "x,y". Those out of view are not. */
export async function cellsOn(holder, selector = ".cells") {
  const { area, origin, cell, row, hexagonal } = await viewOf(holder);
  const paths = await pictureIn(holder)
    .locator(`svg > g > ${selector}`)
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join());
  const name = ([, x, y]) => {
    const down = Math.round((y - origin[1]) / row);
    const across = (x - origin[0]) / cell + (hexagonal ? down / 2 : 0);
    return `${area[0] + Math.round(across)},${area[1] + down}`;
  };
  return [...paths.matchAll(/M(-?[\d.]+) (-?[\d.]+)/g)].map(name).sort();
}

/** Where on the screen a cell is. */
export async function placeOf(holder, x, y) {
  await pictureIn(holder).scrollIntoViewIfNeeded();
  const { area, origin, cell, row, hexagonal } = await viewOf(holder);
  const box = await pictureIn(holder).boundingBox();
  const down = y - area[1];
  const across = x - area[0] - (hexagonal ? down / 2 : 0);
  return [box.x + origin[0] + across * cell, box.y + origin[1] + down * row];
}

export async function clickCells(holder, ...cells) {
  for (const cell of cells) {
    await holder.page().mouse.click(...(await placeOf(holder, ...cell)));
  }
}

export async function dragCells(holder, from, to, button = "left") {
  const { mouse } = holder.page();
  const end = await placeOf(holder, ...to);
  await mouse.move(...(await placeOf(holder, ...from)));
  await mouse.down({ button });
  await mouse.move(...end);
  await mouse.up({ button });
}

/** Puts fingers down at the first list of places, and moves them through the rest. */
export async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  const send = (type, places) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });
  await send("touchStart", steps[0]);
  for (const places of steps.slice(1)) await send("touchMove", places);
  await send("touchEnd", []);
}
