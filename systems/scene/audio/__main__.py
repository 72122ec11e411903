"""The sound process. It plays what arrives on stdin, and ends when that closes or if there is no device."""

import sys
from contextlib import suppress
from pkgutil import resolve_name
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

import msgspec
import pyglet

from components.sound import Parcel

NAP = 0.25  # seconds between looks for voices that have ended


def _read(inbox: SimpleQueue[bytes]) -> None:
    # Unbuffered, because Python cannot shut down while a thread holds the buffer's lock.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as pipe:
        for line in pipe:
            inbox.put(line)
    inbox.put(b"")


def main(loader: str) -> None:
    pyglet.options.shadow_window = False  # before pyglet.media is imported
    from systems.scene.audio.mixer import Mixer, has_device

    if not has_device():
        return
    mixer, inbox = Mixer(resolve_name(loader)), SimpleQueue[bytes]()
    Thread(target=_read, args=(inbox,), daemon=True).start()
    while True:
        with suppress(Empty):
            if not (line := inbox.get(timeout=NAP)):
                break
            mixer.take(msgspec.json.decode(line, type=Parcel), monotonic())
        mixer.tidy(monotonic())
        pyglet.clock.tick()  # XAudio2 follows a change of device on this clock
    mixer.close()


if __name__ == "__main__":
    main(sys.argv[1])
