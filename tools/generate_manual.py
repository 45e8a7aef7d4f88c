#!/usr/bin/env python3
"""Fills the parts of the manual that mirror the code.

In a page, such a part lies between the lines <!--generated:NAME--> and <!--end-->.
"""

import argparse
import difflib
import os
import re
import sys
from pathlib import Path

from manual import eternaltd, server
from manual.sources import ROOT

BLOCK = re.compile(r"^(<!--generated:(\w+)-->\n).*?^(<!--end-->)$", re.MULTILINE | re.DOTALL)


def filled(page: str, blocks: dict[str, str]) -> str:
    return BLOCK.sub(lambda found: f"{found[1]}{blocks[found[2]]}\n{found[3]}", page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="change nothing, and exit with 1 if a page is out of date")
    parser.add_argument("--docs", type=Path, default=ROOT / "docs", help="the manual's folder")
    parser.add_argument("--server", type=Path, help="the server to ask",
                        default=os.environ.get("RAMPART_BIN", ROOT / "build/release/bin/rampart"))
    options = parser.parse_args()

    blocks = eternaltd.blocks() | server.blocks(options.server)
    pages = {path: path.read_text("utf-8") for path in sorted(options.docs.rglob("*.md"))}
    marked = {found[2] for page in pages.values() for found in BLOCK.finditer(page)}
    if strays := marked ^ blocks.keys():
        sys.exit(f"The pages and this tool do not have the same parts: {', '.join(sorted(strays))}")

    fresh = {path: new for path, old in pages.items() if (new := filled(old, blocks)) != old}
    for path, page in fresh.items():
        if options.check:
            sys.stderr.writelines(difflib.unified_diff(
                pages[path].splitlines(True), page.splitlines(True), str(path), "the code", n=0))
        else:
            path.write_text(page, "utf-8")
    if options.check and fresh:
        sys.exit("The manual is out of date. Run tools/generate_manual.py.")


if __name__ == "__main__":
    main()
