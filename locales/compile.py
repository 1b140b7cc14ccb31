"""Usage: compile.py MO-FILE CATALOGUE [GAME-CATALOGUE]

Checks a language's places for values, and writes it as the client and the site read it:

    line 1   The plural form of each number from 0 to 199, as one digit each.
    line 2   The FNV-1a hash of each English sentence, in hexadecimal, with spaces between.
    then     One line for each of those hashes: the translation's forms, with tabs between.

The game's catalogue is part of a browser's first download, so it lacks what the game never shows.
"""

import ast
import gettext
import re
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

TEMPLATE = Path(__file__).with_name("arcade.pot")
OUTSIDE_THE_GAME = ("client/editor/", "client/net/", "client/platform/desktop/", "client/tv/",
                    "server/api/link_preview", "common/protocol/course_file",
                    "web/editor/", "web/play.html", "web/site")


def messages_in(mo: bytes) -> Iterator[tuple[str, str]]:
    """Plural forms are parted by NULs. The message of the empty sentence is the header."""
    count, sources, translations = struct.unpack_from("=3I", mo, 8)

    def string_at(offset: int) -> str:
        length, start = struct.unpack_from("=2I", mo, offset)
        return mo[start:start + length].decode()

    for index in range(count):
        yield string_at(sources + 8 * index), string_at(translations + 8 * index)


def key_of(source: str) -> int:
    key = 2166136261
    for byte in source.encode():
        key = (key ^ byte) * 16777619 % 2**32
    return key


def keys_outside_the_game() -> Iterator[int]:
    for entry in TEMPLATE.read_text(encoding="utf-8").split("\n\n"):
        files = " ".join(re.findall(r"^#: (.*)", entry, re.MULTILINE)).split()
        if files and all(file.startswith(OUTSIDE_THE_GAME) for file in files):
            literals = re.findall(r"^(?:msgctxt|msgid) (.*)", entry, re.MULTILINE)
            yield key_of("\4".join(map(ast.literal_eval, literals)))


def write(catalogue: Path, plural_forms: str, lines: dict[int, str]) -> None:
    keys = " ".join(f"{key:x}" for key in lines)
    catalogue.write_text("\n".join([plural_forms, keys, *lines.values()]), encoding="utf-8")


def fault_in(source: str, form: str) -> str | None:
    wanted, found = (set(re.findall(r"\{\w+\}|[{}]", text)) for text in (source, form))
    if found - wanted:
        return f"has {min(found - wanted)}, which the English lacks"
    # A form for one number alone may spell it out.
    if wanted - found - {"{count}"}:
        return f"lacks {min(wanted - found - {'{count}'})}"
    return "has a tab or a line end" if re.search(r"[\t\n]", form) else None


def main(mo: Path, catalogue: Path, game_catalogue: Path | None = None) -> None:
    messages = dict(messages_in(mo.read_bytes()))
    form_of = gettext.c2py(re.findall(r"plural=([^;\n]+)", messages.pop(""))[0])  # type: ignore[attr-defined]
    lines: dict[int, str] = {}
    for source, translation in messages.items():
        sentence, forms = source.split("\0")[0], translation.split("\0")
        for form in forms:
            if fault := fault_in(source, form):
                sys.exit(f'{mo.stem}.po: the translation of "{sentence}" {fault}.')
        if key_of(sentence) in lines:
            sys.exit(f'"{sentence}" has the hash of another sentence. Reword it.')
        lines[key_of(sentence)] = "\t".join(forms)
    plural_forms = "".join(str(form_of(count)) for count in range(200))
    write(catalogue, plural_forms, lines)
    if game_catalogue:
        unused = set(keys_outside_the_game())
        write(game_catalogue, plural_forms, {key: line for key, line in lines.items() if key not in unused})


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
