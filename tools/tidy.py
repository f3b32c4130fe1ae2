"""Runs clang-tidy on each named source, unless it passed before with the same text, headers, flags and checks."""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEPT_FLAGS = ("-D", "-I", "-std=", "-fPIC", "-fopenmp-simd")


def clang_flags(command: str) -> list[str]:
    """The flags that decide what the code means. GCC's precompiled header and warnings are of no use to clang."""
    words = shlex.split(command)
    flags = [word for word in words if word.startswith(KEPT_FLAGS)]
    return flags + [f"-isystem{folder}" for flag, folder in zip(words, words[1:]) if flag == "-isystem"]


@functools.cache
def project_files(source: Path, folders: tuple[Path, ...]) -> frozenset[Path]:
    """The source and the project's headers that it includes, directly or not."""
    found = {source}
    for name in re.findall(r'^#include "(.+\.h)"', source.read_text(encoding="utf-8"), re.MULTILINE):
        header = next((folder / name for folder in (source.parent, *folders) if (folder / name).exists()), None)
        if header:
            found |= project_files(header, folders)
    return frozenset(found)


def check(source: Path, flags: list[str], cache: Path, tool_version: bytes) -> bool:
    digest = hashlib.sha256(tool_version + " ".join(flags).replace(str(ROOT), "").encode())
    folders = tuple(Path(flag[2:]) for flag in flags if flag.startswith("-I"))
    for path in [ROOT / ".clang-tidy", *sorted(project_files(source, folders))]:
        digest.update(path.read_bytes())
    stamp = cache / digest.hexdigest()
    if not stamp.exists():
        result = subprocess.run(["clang-tidy", "--quiet", source, "--", *flags], capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout, result.stderr, flush=True)
            return False
        stamp.touch()
    return True


def main() -> int:
    build, cache, *sources = (Path(argument).resolve() for argument in sys.argv[1:])
    cache.mkdir(parents=True, exist_ok=True)
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    flags = {Path(entry["file"]): clang_flags(entry["command"]) for entry in entries}
    if unbuilt := [str(source) for source in sources if source not in flags]:
        print("Not part of the build:", *unbuilt)
        return 1
    version = subprocess.run(["clang-tidy", "--version"], capture_output=True, check=True).stdout
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: check(source, flags[source], cache, version), sources))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
