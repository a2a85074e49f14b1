"""Files to and from the browser."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager

import traitlets

from munchkin_nb import FileError, MunchkinError

from .host import host
from .widget import Widget, action, chore


@contextmanager
def reading(name: object, kind: type[MunchkinError] | None = None) -> Iterator[None]:
    """Names the file in whatever is found wrong with it, as an error of this `kind` or else of its own."""
    try:
        yield
    except MunchkinError as error:
        raise (kind or type(error))(f"{name}: {error}") from None


class Files(Widget):
    """Uploads and downloads. For the buttons Save and Open, a subclass writes `_file` and `_read`."""

    _upload_limit = traitlets.Int().tag(sync=True)
    _parts = b""

    @traitlets.default("_upload_limit")
    def _largest_file(self) -> int:
        return host().upload

    def _file(self) -> tuple[str, str]:
        """The name and the JSON of what Save gives."""
        raise NotImplementedError

    def _read(self, name: str, data: bytes) -> None:
        """Take up a file. If it is refused, nothing changes."""
        raise NotImplementedError

    @action
    def _save_file(self) -> None:
        self._download(*self._file(), reopens=True)

    @action
    def _open_file(self, name: str, content: str | None) -> None:
        data = self._uploaded(name, content)
        with reading(name, FileError):
            self._read(name, data)

    @chore
    def _upload_part(self, content: str, first: bool) -> None:
        """A large file comes in parts, as a socket's messages are limited."""
        self._parts = ((b"" if first else self._parts) + base64.b64decode(content))[: self._upload_limit + 1]

    def _uploaded(self, name: str, content: str | None) -> bytes:
        """The bytes of a file that `sendFile` sent. With no `content`, the script found it too large."""
        data, self._parts = self._parts + base64.b64decode(content or ""), b""
        if content is None or len(data) > self._upload_limit:
            raise FileError(f"{name} is over the limit of {self._megabytes}. Check that it is the right file.")
        return data

    @property
    def _megabytes(self) -> str:
        return f"{self._upload_limit / 10**6:g} MB"

    def _download(
        self, name: str, content: str | bytes, media_type: str = "application/json", *, reopens: bool = False
    ) -> None:
        """Voilà refuses links to files, so one goes through the widget. `reopens` if it is meant to be opened here."""
        data = content.encode() if isinstance(content, str) else content
        self._tell("download", name=name, type=media_type, content=base64.b64encode(data).decode())
        if reopens and len(data) > self._upload_limit:
            self._say(f"{name} is saved, but only Python can open it again: this page takes {self._megabytes} at most.")
