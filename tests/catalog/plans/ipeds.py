from importlib.resources import files

from catalog.semantics.pack import read_pack

IPEDS = read_pack(files("catalog.packs") / "ipeds")
