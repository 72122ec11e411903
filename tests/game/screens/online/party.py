"""Players with no window, in a room on a real server on loopback."""

import time

from components.input import Signal
from components.scene import Menu
from tests.game.frontline.kit import at_title

PATIENCE = 60  # seconds; only a hang lasts so long


class Party:
    def __init__(self):
        self.players, self.servers = [], set()  # the latter's processes

    def newcomer(self):
        self.players.append(at_title())
        return self.players[-1]

    def until(self, done):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, [player.words() for player in self.players]
            for player in self.players:
                player.frames()
                if player.app.visit and player.app.visit.hosting:
                    self.servers.add(player.app.visit.hosting.process)
            time.sleep(0.005)

    def click(self, player, *action):
        self.until(lambda: player.spots(*action))
        player.click(*action)

    def sees(self, player, words):
        self.until(lambda: player.shows(words))

    def host(self, mode="ranks", *choices):
        host = self.newcomer()
        host.click("host")
        write(host, "Ann")
        for choice in (("mode", mode), *choices, ("start",)):
            host.click(*choice)
        self.until(lambda: host.spots("watch"))
        return host

    def join(self, invitation, name="Bob"):
        assert "//127.0.0.1:" in str(invitation)
        guest = self.newcomer()
        guest.click("join")
        write(guest, name)
        guest.send(Signal("paste", f"Come and play: {invitation} !"))
        guest.press("ENTER")
        return guest

    def knock(self, host, name="Cy"):
        guest = host.app.visit.guest
        return self.join(guest.ticket.invitation._replace(path=f"knock-{guest.welcome.door}"), name)

    def pair(self, mode="ranks", *choices):
        host = self.host(mode, *choices)
        guest = self.join(host.app.visit.guest.invitation)
        self.until(lambda: guest.spots("ready") and host.shows("Bob"))
        return host, guest

    def start(self, host, guest):
        self.click(guest, "ready")
        self.click(host, "start")
        self.until(lambda: host.app.session and guest.app.session)
        host.frames(2)
        guest.frames(2)
        return host, guest

    def resign(self, player):
        player.press("ESCAPE")
        self.click(player, "page", "resign")
        player.click("resign")
        self.until(lambda: all(it.spots("room replay") for it in self.players if it.app.session))

    def close(self):
        for player in self.players:
            player.app.close()
        for server in self.servers:
            server.wait(PATIENCE)


def write(player, words):
    player.send(*(Signal("text", letter) for letter in words))


def pages(player):
    return player.the(Menu).pages


def leave(player, way):
    player.press("ESCAPE")
    player.click("page", "leave")
    player.click(way)
