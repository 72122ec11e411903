"""The file itself: a ZIP archive, written in one step and read within limits."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

import msgspec
from msgspec.msgpack import decode, encode

from components.errors import UserError
from components.images import Bitmap
from components.language import _
from game.records.format import CHAPTER, FORMAT, THUMBNAIL, Header, Record
from resources.settings import write_whole
from resources.typed_files import printable

MB = 1_000_000
MAX_FILE, MAX_INFLATED, MAX_PART = 32 * MB, 256 * MB, 8 * MB  # bytes
MAX_HEADER = 256_000  # its options hold any mechs that players brought
SIGNATURE = b"PK\3\4"


class _Version(msgspec.Struct):
    """The one key that every format has."""

    format: int


def write_record(path: Path, record: Record) -> None:
    """A record that could not be read back is refused, and the file that was there stays."""
    with blaming(path):
        data = packed(record)
    write_whole(path, data)


def packed(record: Record) -> bytes:
    parts = {
        "header.json": msgspec.json.encode(record.header),
        "thumbnail.msgpack": encode(record.thumbnail),
        "briefing.msgpack": record.briefing,
        "state.msgpack": record.state,
        "memories.msgpack": encode(record.memories),
        **{_chapter_name(number): chapter for number, chapter in enumerate(record.chapters)},
    }
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(ZipInfo(name), part, ZIP_DEFLATED)  # with no date, so that a match gives the same bytes
    _check_sizes(data.tell(), [len(part) for part in parts.values()])
    return data.getvalue()


def read_cover(path: Path) -> tuple[Header, Bitmap | None]:
    """The header and the thumbnail, without reading the rest."""
    with _opened(path) as archive:
        return _header(archive), _thumbnail(archive)


def read_record(path: Path, data: bytes | None = None) -> Record:
    """From the file, unless given its bytes."""
    with _opened(path, data) as archive:
        header = _header(archive)
        return Record(
            header,
            _thumbnail(archive),
            _part(archive, "briefing.msgpack"),
            _part(archive, "state.msgpack"),
            decode(_part(archive, "memories.msgpack"), type=dict[int, bytes]),
            tuple(_part(archive, _chapter_name(number)) for number in range(header.commands // CHAPTER + 1)),
        )


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Whatever goes wrong with a record's contents becomes one line that names the file."""
    try:
        try:
            yield
        except (ValueError, RecursionError) as error:
            raise UserError(_("the record is damaged ({cause})").format(cause=str(error)[:160])) from error
    except UserError as error:
        raise UserError(printable(f"{path.name or path}: {error}")) from error


@contextmanager
def _opened(path: Path, data: bytes | None = None) -> Iterator[ZipFile]:
    with blaming(path):
        try:
            if data is None and not path.is_file():
                raise UserError(_("there is no such file"))
            size = path.stat().st_size if data is None else len(data)
            _check_sizes(size, [])
            with path.open("rb") if data is None else BytesIO(data) as file:
                if not SIGNATURE.startswith(file.read(len(SIGNATURE))):
                    raise UserError(_("this is not a Cinderhex record"))
                try:
                    archive = ZipFile(file)
                except BadZipFile as error:
                    raise UserError(_("the record is cut short, or its end is damaged")) from error
                _check_sizes(size, [info.file_size for info in archive.infolist()])
                yield archive
        except OSError as error:
            raise UserError(_("the record cannot be read ({cause})").format(cause=error.strerror or error)) from error
        except (BadZipFile, EOFError, RuntimeError, OverflowError, struct.error, zlib.error) as error:
            raise ValueError(str(error) or "a part ends early") from error


def _check_sizes(file: int, parts: list[int]) -> None:
    if file > MAX_FILE or sum(parts) > MAX_INFLATED or max(parts, default=0) > MAX_PART:
        message = _("too large: a record has at most {file} MB, and unpacks to at most {all} MB in parts of {part} MB")
        raise UserError(message.format(file=MAX_FILE // MB, all=MAX_INFLATED // MB, part=MAX_PART // MB))


def _chapter_name(number: int) -> str:
    return f"chapters/{number:04}.msgpack"


def _part(archive: ZipFile, name: str) -> bytes:
    try:
        info = archive.getinfo(name)
    except KeyError:
        raise ValueError(f"it has no {name}") from None
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ValueError(f"{name} is not deflated")
    with archive.open(info) as part:
        return part.read(info.file_size + 1)  # with no count, zipfile inflates all there is before it looks at the size


def _header(archive: ZipFile) -> Header:
    text = _part(archive, "header.json")
    version = msgspec.json.decode(text, type=_Version).format
    if version > FORMAT:
        message = _("the record has format {found}, and needs a newer version of the game; this one reads {known}")
        raise UserError(message.format(found=str(version)[:20], known=FORMAT))
    if version < 1 or len(text) > MAX_HEADER:
        raise ValueError("the header is not that of a record")
    return msgspec.json.decode(text, type=Header)


def _thumbnail(archive: ZipFile) -> Bitmap | None:
    picture: Bitmap | None = decode(_part(archive, "thumbnail.msgpack"), type=Bitmap | None)
    if picture:
        (columns, rows), (width, height) = picture.grid, picture.size
        fits = 0 < width <= THUMBNAIL[0] and 0 < height <= THUMBNAIL[1]
        if not (fits and min(columns, rows) > 0 and len(picture.pixels) == 3 * columns * rows):
            raise ValueError("the thumbnail has the wrong size")
    return picture
