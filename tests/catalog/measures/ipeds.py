from importlib.resources import files

from catalog.measures.pack import read_pack

IPEDS = read_pack(files("catalog.packs") / "ipeds")
