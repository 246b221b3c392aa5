// Code to start from. Choosing one only fills the prompt.

export const EXAMPLES = {
  "Jump ahead": "board = board[1000]",
  "What is it?": "print(board.identify())",
  "Random soup": 'board = pylife.soup(32, symmetry="D8")',
  "Glider fleet": `glider = pylife.from_catalog("glider")
board = pylife.Pattern()
for i in range(12):
    board |= glider[i](8 * i, 0)
board.population`,
  "Hunt a methuselah": `soups = [pylife.soup(5) for _ in range(40)]
board = max(soups, key=lambda p: p[1000].population)
board.census()`,
  "Swap the objects": `board = pylife.soup(32)[2000]
block, tub = map(pylife.from_catalog, ["block", "tub"])
print(len(board.match(block)), "of", len(board.objects()), "objects were blocks")
board = board.replace(block, tub)`,
  "Time a reflector": `board = pylife.from_catalog("snark")
print(board.conduit())`,
  Animate: `import asyncio
board = pylife.from_catalog("r-pentomino")
for _ in range(100):
    board = board[1]
    await asyncio.sleep(0.05)
board`,
};
