"""A stay in a room. It outlasts the scenes, and chooses between them as the room moves on."""

from game.app import App
from game.net.guest import Guest
from game.remote import RemoteSession


class Visit:
    def __init__(self, app: App, guest: Guest) -> None:
        self._app, self.guest = app, guest

    def follow(self) -> None:
        """Before each frame."""
        app, guest = self._app, self.guest
        guest.poll()
        session = app.session if isinstance(app.session, RemoteSession) else None
        if guest.following and not (session and session.following is guest.following):
            app.open_match(RemoteSession(guest))
        elif session and not guest.following:
            app.open_scene(list)
        elif session and session.has_jumped:
            session.start_afresh()
            app.restage()

    def close(self) -> None:
        self.guest.close()
