"""Usage: pseudo.py TEMPLATE PO-FILE

Writes a language in which every letter has an accent and every sentence is 40% longer, so that a
test can find the words that bypass the catalogue, and the places that are too tight.
"""

import json
import re
import string
import sys
from pathlib import Path

ACCENTED = str.maketrans(string.ascii_letters, "áßçđéłĝĥíĵķĺµñöþøŕšţúùŵ×ýžÁÞÇĐÉĖĜĤÍĴĶĹŇÑÖŔØŘŠŢÚÙŴŸÝŽ")
PLACE = r"(\{\w+\})"
HEADER = "Language: de\nContent-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"


def lengthened(words: str) -> str:
    accented = re.sub("[A-Za-z]+", lambda word: word[0].translate(ACCENTED), words)
    vowels = -(-len(words) * 2 // 5) if words != accented else 0
    return accented + "é" * vowels if vowels < 8 else accented + " ééé" * -(-vowels // 4)


def translated(quoted: str) -> str:
    parts = re.split(PLACE, json.loads(quoted))
    return json.dumps("".join(part if index % 2 else lengthened(part) for index, part in enumerate(parts)),
                      ensure_ascii=False)


def main(template: Path, po_file: Path) -> None:
    entries = [f'msgid ""\nmsgstr {json.dumps(HEADER)}']
    for entry in template.read_text(encoding="utf-8").split("\n\n")[1:]:
        sources = re.findall(r"^msgid(?:_plural)? (.*)", entry, re.MULTILINE)
        names = ["msgstr"] if len(sources) == 1 else ["msgstr[0]", "msgstr[1]"]
        forms = [f"{name} {translated(source)}" for name, source in zip(names, sources)]
        entries.append(entry[:entry.index("\nmsgstr") + 1] + "\n".join(forms))
    po_file.write_text("\n\n".join(entries) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
