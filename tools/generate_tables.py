#!/usr/bin/env python3
"""Writes the tables under protocol/*/generated. It needs Python 3.10, Maven and npm.

The folder of `--reports` has a folder for each release of tables/sources.py, with these files:

  packets.json                Mojang's report of packets
  tags.json                   registry, then tag, then the names of all members
  metadata_types.json         the id of each metadata serializer, if they have changed
  entity_metadata.json        entity type, then vanilla's constant for each field, then its `id`
                              (the index) and `type` (the serializer), if they have changed

A release that has a package of net.minestom:data also needs:

  registries.json             Mojang's report of registries
  synced_registries.json      registry, then entry, then its body
  recipes.json, fuels.json    for the newest such release only; those of 26.2 are the dumps in
                              assets/ of github.com/Pumpkin-MC/Pumpkin at 23e7992

A release without a package needs these instead:

  via-mapping.json            the release's file from ViaVersion/Mappings
  synced_registry_names.json  registry, then the names of its entries

What is new in such a release has the default state, light, size and stack size of its stand-in.
Its tags, metadata, fluids, effects and potions are taken to be those of the release before. It has
no registry bodies, so a client that lacks its core pack is refused.
"""

import argparse
import tempfile
from pathlib import Path

from tables import type_tables, version_tables
from tables.catalogue import Catalogue
from tables.sources import SOURCES, load_release

PROTOCOL = Path(__file__).resolve().parent.parent / "protocol"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--reports", type=Path, required=True, help="holds a folder of reports for each release"
    )
    reports: Path = parser.parse_args().reports

    with tempfile.TemporaryDirectory() as downloads:
        releases = [load_release(source, reports, Path(downloads)) for source in SOURCES]
    catalogue = Catalogue(releases)

    for part, files in (
        ("types", type_tables.files(catalogue)),
        ("versions", version_tables.files(catalogue)),
    ):
        folder = PROTOCOL / part / "generated"
        for stale in folder.glob("*.[ch]pp"):
            if stale.name not in files:
                stale.unlink()
        for name, text in files.items():
            (folder / name).write_text(text)


if __name__ == "__main__":
    main()
