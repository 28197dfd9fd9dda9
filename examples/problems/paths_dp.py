"""Wrong, for paths.toml: a broken cell in the first row does not block the cells after it."""

rows, cols = map(int, input().split())
ways = [int(cell == ".") for cell in input()]
for _ in range(rows - 1):
    for col, cell in enumerate(input()):
        ways[col] = 0 if cell == "x" else ways[col] + (ways[col - 1] if col else 0)
print(ways[-1])
