"""The reference for paths.toml: walks every path."""

rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]


def paths_from(row: int, col: int) -> int:
    if row == rows or col == cols or board[row][col] == "x":
        return 0
    if (row, col) == (rows - 1, cols - 1):
        return 1
    return paths_from(row + 1, col) + paths_from(row, col + 1)


print(paths_from(0, 0))
