"""What `solve` shows on a terminal while it runs."""

import os
import pty
import re
import subprocess
import unittest

from harness import GRIDCHECK, CliTest

SIDES = "given = { rows = '1..9999', cols = '1..9999' }\ninput = { format = 'rows cols', cases = true }\ngoal = 'max'\n"
RECTANGLES = SIDES + "walk = { start = { h = '1..rows - r', w = '1..cols - c' }, gain = 'h * w % 7' }\n"


class Progress(CliTest):
    def first_line(self, pattern, problem, cases, *flags):
        """Ends the run at the first line that has the pattern, and returns that line."""
        screen, terminal = pty.openpty()
        command = [GRIDCHECK, "solve", self.write("p.toml", problem), self.write("input", cases), *flags]
        environment = {**self.environment, "TERM": "xterm"}
        shown = ""
        with subprocess.Popen(command, cwd=self.folder, env=environment, stderr=terminal) as run:
            os.close(terminal)
            try:
                while not (found := re.search(rf"\x1b\[K([^\r]*{pattern}[^\r]*)", shown)):
                    shown += os.read(screen, 4096).decode()
                return found[1]
            except OSError:
                self.fail(f"it ended after {shown[-300:]!r}")
            finally:
                run.kill()
                os.close(screen)

    def test_the_share_and_the_time_left_are_of_one_case(self):
        for solver, side in {"walk-sweep": 250, "walk-memo": 170}.items():
            line = self.first_line("left", RECTANGLES, f"3\n1 1\n{side} {side}\n1 1\n", "--solver", solver)
            self.assertRegex(line, r"^case 2 of 3: solving, \d+%, about \d+ s left$")

    def test_a_solver_that_will_give_up_shows_its_steps_and_no_time_left(self):
        line = self.first_line("steps", RECTANGLES, "1\n1000 1000\n")
        self.assertRegex(line, r"^solving.*, with \d+% of its steps spent$")
        self.assertNotIn("left", line)

    def test_work_of_unknown_length_is_counted(self):
        problem = SIDES + "walk = { start = 'top-left', moves = [{ r = 'r + 1', c = '0..cols - 1' }] }\n"
        self.assertRegex(self.first_line("position", problem, "1\n999 999\n"), r"^solving: [\d,]+ positions")

    def test_a_clock_runs_while_a_solver_is_silent(self):
        slow_gain = "r" + "".join(f" + (r * {n} + c) % {n + 1}" for n in range(2, 50))
        problem = SIDES + f"forbid = ['##', '#/#']\ngain = '{slow_gain}'\n"
        line = self.first_line("second", problem, "1\n4000 4000\n", "--solver", "min-cut")
        self.assertEqual(line, "solving: 1 second")


if __name__ == "__main__":
    unittest.main()
