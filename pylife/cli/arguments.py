"""The commands, their options and their help."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from pylife import __version__
from pylife.cli import commands, constructions, figures, sites
from pylife.cli.streams import complain, output_name
from pylife.core.errors import PatternError
from pylife.core.numbers import parse_generations, parse_soup_count
from pylife.engines import ENGINE_NAMES
from pylife.formats.registry import SUFFIXES
from pylife.library.saving import Format

T = TypeVar("T")

MISUSED = 2
_SUFFIXES = f"the suffix (.{' .'.join(SUFFIXES)}, or text and .gz) picks the format"
_RULES_HELP = "look here for .rule files, and then beside the pattern"
_EXAMPLES = {
    "run": ("acorn -g 5206", "breeder -g 10^12 --json", "soup.rle -g 1,000 -o later.rle"),
    "convert": (
        "gun.lif gun.rle",
        "pulsar pulsar.png --scale 8",
        "screenshot.png - --format cells",
    ),
    "identify": ("r-pentomino", "xq4_6frc --json"),
    "synthesis": ("lwss-synthesis", "recipe.rle --json"),
    "conduit": ("snark", "reflector.rle --json"),
    "picture": (
        "pulsar -o pulsar.svg --grid --caption 'The pulsar'",
        "acorn -g 500 -o acorn.png --theme Blues --size 1600 1200",
    ),
    "animate": (
        "lwss -o lwss.gif",
        "acorn -o acorn.gif --frames 200 --step 4",
        "gosper-glider-gun -o gun.mp4 --theme Fire",
    ),
    "search": ("-n 10,000", "-n 10^7 --symmetry D8_1 --rule B36/S23 -o haul.json"),
    "site": ("-o public", "--catalog my-patterns -o public"),
    "serve": ("", "--catalog my-patterns --port 8080", "public"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message.rstrip('.')}. See {self.prog} --help.")
        self.exit(MISUSED)


def new_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pylife",
        description="Run, convert, identify and publish patterns of Conway's Game of Life.",
        epilog=_examples({name: examples[:1] for name, examples in _EXAMPLES.items()}),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"pylife {__version__}")
    parser.set_defaults(command=lambda _: parser.print_help())
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command, add_arguments in (
        (commands.run, _run),
        (commands.convert, _convert),
        (commands.identify, _analysis),
        (constructions.synthesis, _analysis),
        (constructions.conduit, _analysis),
        (figures.picture, _picture),
        (figures.animate, _animate),
        (commands.search, _search),
        (sites.site, _site),
        (sites.serve, _serve),
    ):
        name = command.__name__
        subparser = subparsers.add_parser(
            name,
            help=command.__doc__,
            description=command.__doc__,
            epilog=_examples({name: _EXAMPLES[name]}),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        subparser.set_defaults(command=command)
        add_arguments(subparser)
    return parser


def _examples(examples: dict[str, tuple[str, ...]]) -> str:
    lines = (f"  pylife {name} {rest}".rstrip() for name in examples for rest in examples[name])
    return "\n".join(["examples:", *lines])


def _run(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-g",
        "--generations",
        metavar="N",
        required=True,
        type=_parsed(parse_generations),
        help="how far to run: 5206, 1,000,000, 10^12 or 2^40",
    )
    parser.add_argument("--engine", choices=ENGINE_NAMES, help="default: the best for the rule")
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=output_name,
        help=f"save the result; {_SUFFIXES}; - prints it",
    )
    parser.add_argument(
        "--json", action="store_true", help="print generation, population and bounding_box as JSON"
    )
    _input(parser)
    _output(parser)


def _convert(parser: argparse.ArgumentParser) -> None:
    _input(parser, "IN")
    parser.add_argument("output", metavar="OUT", type=output_name, help=f"{_SUFFIXES}; - prints it")
    _output(parser)


def _analysis(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the facts as JSON")
    parser.add_argument(
        "--effort", metavar="X", type=float, default=1, help="look X times as hard (default: 1)"
    )
    _input(parser)


def _picture(parser: argparse.ArgumentParser) -> None:
    _figure_output(parser, ["png", "svg"])
    parser.add_argument(
        "-g",
        "--generations",
        metavar="N",
        type=_parsed(parse_generations),
        default=0,
        help="how far to run it first (default: 0)",
    )
    _look(parser)
    _input(parser)


def _animate(parser: argparse.ArgumentParser) -> None:
    _figure_output(parser, ["gif", "webp", "mp4"])
    parser.add_argument(
        "--frames", metavar="N", type=int, help="default: one period, or what suits the pattern"
    )
    parser.add_argument(
        "--step",
        metavar="N",
        type=_parsed(parse_generations),
        help="generations a frame (default: 1, or the script's pace)",
    )
    parser.add_argument("--scale", metavar="N", type=int, help="pixels a cell (default: to fit)")
    parser.add_argument(
        "--fps", metavar="N", type=float, help="frames a second, up to 60, or 50 in a GIF"
    )
    _look(parser)
    _input(parser)


def _figure_output(parser: argparse.ArgumentParser, formats: list[str]) -> None:
    parser.add_argument(
        "-o",
        "--output",
        metavar="OUT",
        type=output_name,
        required=True,
        help=f"the file to write (.{' .'.join(formats)}); - prints it",
    )
    parser.add_argument(
        "--format", choices=formats, help=f"default: by OUT's suffix, or {formats[0]} for -"
    )


def _look(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("look (the defaults are the script's, if it has them)")
    group.add_argument(
        "--view",
        metavar=("X", "Y", "W", "H"),
        nargs=4,
        type=int,
        help="the cells to show (default: all)",
    )
    group.add_argument(
        "--size", metavar=("W", "H"), nargs=2, type=int, help="in pixels (default: to suit)"
    )
    group.add_argument("--theme", metavar="T", help="one of LifeViewer's, such as Blues or Book")
    group.add_argument("--colours", metavar="C", help="plain, age, density, envelope or changes")
    group.add_argument("--grid", action=argparse.BooleanOptionalAction, help="lines between cells")
    group.add_argument("--caption", metavar="TEXT", help="goes under the picture")


def _search(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-n",
        "--count",
        required=True,
        type=_parsed(parse_soup_count),
        help="how many soups in all: 10,000 or 10^6",
    )
    parser.add_argument(
        "--root", help="the seeds are ROOT0, ROOT1 and so on (default: the haul's, or random)"
    )
    parser.add_argument(
        "--symmetry", default="C1", help="one of Catagolue's, such as C2_4 or D8_1 (default: C1)"
    )
    parser.add_argument("--rule", default="B3/S23", help="default: %(default)s")
    parser.add_argument("--rules", metavar="FOLDER", help="look here for .rule files")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--jobs", metavar="N", type=int, help="processes (default: one a core)")
    where.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    parser.add_argument(
        "-o",
        "--output",
        metavar="HAUL.json",
        type=output_name,
        help="keep the haul there as it grows, and carry on from what it has; - prints it",
    )


def _site(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--catalog", metavar="DIR", type=Path, help=sites.CATALOG_HELP)
    parser.add_argument("--rules", metavar="FOLDER", type=Path, help=_RULES_HELP)
    parser.add_argument(
        "-o",
        "--output",
        metavar="DIR",
        type=Path,
        default=Path("dist"),
        help="a new or empty folder, or an earlier site to replace (default: dist)",
    )


def _serve(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "folder", metavar="SITE", nargs="?", type=Path, help="a built site (default: build one)"
    )
    source.add_argument("--catalog", metavar="DIR", type=Path, help=sites.CATALOG_HELP)
    parser.add_argument("--rules", metavar="FOLDER", type=Path, help=_RULES_HELP)
    parser.add_argument(
        "--port", metavar="N", type=int, help="default: 8000, or any free port if that is taken"
    )


def _input(parser: argparse.ArgumentParser, name: str = "FILE") -> None:
    parser.add_argument(
        "input",
        metavar=name,
        help="a pattern file or picture, a catalog name, an apgcode, or - for standard input",
    )
    group = parser.add_argument_group("reading")
    parser.set_defaults(refuse_option=parser.error)  # --rule may need the input's rule file
    group.add_argument("--rule", help="use this rule, such as B36/S23, not the file's")
    group.add_argument("--rules", metavar="FOLDER", help=_RULES_HELP)
    group.add_argument(
        "--script", action="store_true", help="make the pastes of the file's LifeViewer script"
    )
    group.add_argument(
        "--polarity", choices=["dark", "light"], help="the live shade in a picture (default: guess)"
    )
    group.add_argument(
        "--input-scale", metavar="N", type=float, help="pixels a cell in a picture (default: guess)"
    )
    group.add_argument(
        "--crop",
        metavar=("X", "Y", "W", "H"),
        nargs=4,
        type=int,
        help="the pixels of a picture that hold the board (default: guess)",
    )


def _output(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("writing")
    group.add_argument(
        "--format",
        type=_parsed(Format.named),
        help="such as cells, png or mc.gz (default: by OUT's suffix, or rle for -)",
    )
    group.add_argument(
        "--scale", metavar="N", type=int, default=1, help="pixels a cell in a picture (default: 1)"
    )


def _parsed(parse: Callable[[str], T]) -> Callable[[str], T]:
    """The same parser, with refusals that argparse passes on."""

    def parse_argument(text: str) -> T:
        try:
            return parse(text)
        except PatternError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse_argument
