"""Right, for boj-1014: the best seating for each mask of the last row."""


def most_students(room: list[str]) -> int:
    masks = [mask for mask in range(1 << len(room[0])) if not mask & mask << 1]
    best = {0: 0}
    for line in room:
        broken = sum(1 << col for col, seat in enumerate(line) if seat == "x")
        best = {
            mask: bin(mask).count("1")
            + max(students for above, students in best.items() if not above & (mask << 1 | mask >> 1))
            for mask in masks
            if not mask & broken
        }
    return max(best.values())


for _ in range(int(input())):
    rows, _cols = map(int, input().split())
    print(most_students([input() for _ in range(rows)]))
