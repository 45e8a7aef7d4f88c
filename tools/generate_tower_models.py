#!/usr/bin/env python3
"""Writes the package "EternalTD Custom Models", which the EternalTD plugin embeds."""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tower_models.shapes import bbmodel
from tower_models.towers import models

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "config/eternaltd/builtin/eternaltd_custom_models.zip"


def main() -> None:
    with ZipFile(PACKAGE, "w") as package:
        for name, parts in models():
            # A ZipInfo has a fixed date, so the same models give the same bytes.
            entry = ZipInfo(f"models/EternalTD default towers/{name}.bbmodel")
            package.writestr(entry, bbmodel(name, parts), ZIP_DEFLATED, compresslevel=9)


if __name__ == "__main__":
    main()
