"""Mends pyglet's side of X11's drag and drop. On other systems none of this is called.

pyglet 2.1 raises `TypeError` when the source offers three types or fewer, and when what is dropped is no file. It never
tells the source that a drop is over, and it garbles names that are not UTF-8.
"""

import os
from ctypes import POINTER, byref, cast, string_at
from typing import Any
from urllib.parse import unquote_to_bytes

lazy from pyglet.libs.x11 import xlib

URI_LIST = "text/uri-list"


def paths_in(uris: bytes) -> list[str]:
    """The files of a text/uri-list, which may also have remarks and addresses of other kinds."""
    lines = (line.strip(b" \0") for line in uris.splitlines())
    places = (line[len(b"file:") :] for line in lines if line.lower().startswith(b"file:"))
    paths = (b"/" + place[2:].partition(b"/")[2] if place.startswith(b"//") else place for place in places)
    return [os.fsdecode(unquote_to_bytes(path)) for path in paths]


class X11Drops:
    """Comes before the window's class. The `_event` methods replace pyglet's."""

    def _event_drag_enter(self: Any, event: Any) -> None:
        source, flags, *offered = event.xclient.data.l
        if flags & 1:  # there are more than three
            data, count, _type = self.get_single_property(source, self._xdnd_atoms["XdndTypeList"], 0)
            offered = cast(data, POINTER(xlib.Atom))[:count]
            xlib.XFree(data)
        wanted = self._xdnd_atoms[URI_LIST]
        self._xdnd_source, self._xdnd_version = source, flags >> 24 & 0xFF
        self._xdnd_format = wanted if wanted in offered else None

    def _event_drag_drop(self: Any, event: Any) -> None:
        if self._xdnd_format:
            selection, time = self._xdnd_atoms["XdndSelection"], event.xclient.data.l[2]
            xlib.XConvertSelection(self._x_display, selection, self._xdnd_format, selection, self._window, time)
            xlib.XFlush(self._x_display)
        else:
            self._finish_drop([])

    def take_drop(self: Any, event: Any) -> bool:
        """Whether this event of the platform's brought the dropped files, and so is dealt with."""
        if not hasattr(self, "_xdnd_source") or event.type != xlib.SelectionNotify:
            return False
        if event.xselection.selection != self._xdnd_atoms["XdndSelection"]:
            return False
        uris = b""
        if event.xselection.property:
            data, count, _type = self.get_single_property(self._window, event.xselection.property, 0)
            uris = string_at(data, count)
            xlib.XFree(data)
        self._finish_drop(paths_in(uris))
        return True

    def _finish_drop(self: Any, paths: list[str]) -> None:
        reply = xlib.XEvent()
        message, atoms = reply.xclient, self._xdnd_atoms
        message.type, message.message_type, message.format = xlib.ClientMessage, atoms["XdndFinished"], 32
        message.window = self._xdnd_source
        message.data.l[:3] = self._window, bool(paths), atoms["XdndActionCopy"] if paths else 0
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(reply))
        xlib.XFlush(self._x_display)
        self.on_file_drop(0, 0, paths)
