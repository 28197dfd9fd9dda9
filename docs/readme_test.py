import re
import shlex
import subprocess
import unittest

from harness import GRIDCHECK, ROOT, CliTest


class Readme(CliTest):
    def test_its_commands_print_what_it_shows(self):
        # In place of the launcher, which would build the very program under test.
        (self.folder / "gridcheck").symlink_to(GRIDCHECK)
        (self.folder / "examples").symlink_to(ROOT / "examples")
        blocks = [
            block
            for name in ["README.md", "README.ko.md"]
            for block in re.findall(r"```(?:sh|console)\n(.*?)```", (ROOT / name).read_text(), re.S)
        ]
        ran = 0
        for block in dict.fromkeys(blocks):
            subprocess.run(["rm", "-rf", self.folder / ".gridcheck"], check=True)
            shown = block.startswith("$ ")
            for step in re.split(r"^\$ ", block, flags=re.M)[1:] if shown else block.splitlines():
                command, _, expected = step.partition("\n")
                if shlex.split(command)[0] == "ci/test":  # this is it
                    continue
                ended = subprocess.run(
                    ["sh", "-c", command],
                    cwd=self.folder,
                    env=self.environment,
                    capture_output=True,
                    text=True,
                    check=False,
                )
                self.assertEqual(
                    ended.returncode, 1 if expected.startswith("wrong answer") else 0, command + ended.stderr
                )
                if shown:
                    self.assertEqual(ended.stdout.strip(), expected.strip())
                ran += 1
        self.assertEqual(ran, 3)

    def test_its_links_lead_somewhere(self):
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
            for link in re.findall(r"\]\(([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")

    def test_the_saved_file_in_the_manual_replays(self):
        saved = re.search(r"```toml\n(.*?)```", (ROOT / "docs/reproducing.md").read_text(), re.S)[1]
        self.run_gridcheck(
            "replay", self.write("saved.toml", saved), ROOT / "examples/solutions/seating_columns.py", status=1
        )


if __name__ == "__main__":
    unittest.main()
