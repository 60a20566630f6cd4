"""trim_catalogues.py FROM TO: copies Qt's own translations without those of the parts that the web page lacks."""
import re
import sys
from pathlib import Path
from xml.etree import ElementTree

# Matches the names of classes for networks, databases, printing, processes, other systems and unused dialogs.
ABSENT: re.Pattern[str] = re.compile(
    "Socket|Ssl|Http|Network|Ftp|Host|Dns|Dtls|Server|DBus|Driver|Result$|Print|PageSetup|Cups|PPD|FileDialog|FileSystemModel"
    "|Wizard|Mdi|ColorDialog|FontDialog|RegularExpression|RegExp|Library|Plugin|SharedMemory|Semaphore|Process|StateMachine"
    "|Cocoa|MAC_|Android|^QXml$")


def main(source: Path, target: Path) -> None:
    target.mkdir(exist_ok=True)
    for path in source.glob("qtbase_*.ts"):
        catalogue = ElementTree.parse(path).getroot()
        for context in catalogue.findall("context"):
            if ABSENT.search(context.findtext("name", "")):
                catalogue.remove(context)
        ElementTree.ElementTree(catalogue).write(target / path.name, encoding="utf-8", xml_declaration=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
