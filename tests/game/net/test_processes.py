"""`cinderhex serve` and `join`, and the server's bots, as real processes on loopback."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest
from msgspec import Raw
from msgspec.msgpack import decode, encode

from components.ranks.commands import Deploy, Resign
from game.cli import main
from game.commands.inspect import record_facts
from game.net import limits, protocol
from game.net.guest import Guest, Status
from game.net.invitation import read_invitation
from game.net.thinkers import Question, Thinker
from game.net.tickets import spare_ticket, ticket_for
from game.records import saves
from tests.game.net.club import DEPLOY
from tests.game.net.sockets import PATIENCE, dial, guest_of, hear, hello, until
from tests.systems.ranks.kit import new_match
from tools.server_trials.ordeal import ordeal
from tools.server_trials.process import Server

BARRAGE = "--open", "ranks", "--rules", "army=barrage"
linux = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


@pytest.fixture
def launch():
    started = []

    def launch(*words):
        command, pipe = [sys.executable, "-m", "game", *map(str, words)], subprocess.PIPE
        started.append(subprocess.Popen(command, cwd=Path(__file__).parents[3], stdout=pipe, stderr=pipe, text=True))
        return started[-1]

    yield launch
    for process in started:
        process.kill()
        process.communicate()


def serving(launch, *words):
    server = launch("serve", "--port", 0, *words)
    invitation = read_invitation(first := server.stdout.readline())
    assert str(invitation) == first.strip()
    return server, invitation


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


@linux
async def test_a_server_is_on_loopback_loads_no_window_and_when_killed_leaves_no_bot(launch, monkeypatch, tmp_path):
    for package in ("arcade", "pyglet"):
        (tmp_path / f"{package}.py").write_text("raise SystemExit('a window')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    server, invitation = serving(launch, *BARRAGE, "--seats", "easy,human")
    sockets = [line.split() for kind in ("tcp", "tcp6") for line in Path(f"/proc/net/{kind}").read_text().splitlines()]
    own = {os.readlink(fd) for fd in Path(f"/proc/{server.pid}/fd").iterdir() if fd.is_symlink()}  # noqa: PTH115
    assert [it[1] for it in sockets if f"socket:[{it[9]}]" in own] == [f"0100007F:{invitation.port:04X}"]
    with closing(Guest(ticket_for(invitation), "Guest")) as guest:
        await until(lambda: guest.following and guest.following.view.to_move == (1,), guest)
        (bot,) = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
        server.kill()
        await until(lambda: not is_running(bot))
    assert server.communicate() == ("", "")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
async def test_a_killed_bot_and_a_stopped_server_both_come_back_and_everyone_gets_the_record(launch):
    server, invitation = serving(launch, *BARRAGE)
    with closing(Guest(ticket_for(invitation), "Guest")) as guest:
        await until(lambda: guest.me, guest)
        bot = launch("join", invitation, "--bot", "easy", "--name", "\x1b[31mRed")
        await until(lambda: guest.following and guest.following.view.to_move == (0,), guest)
        bot.kill()
        await until(lambda: not guest.roster.people[1].present, guest)
        server.send_signal(signal.SIGTERM)
        assert (server.communicate(), server.returncode) == (("", ""), 128 + signal.SIGTERM)
        guest.order(DEPLOY), guest.order(Resign())
        launch("serve", "--port", invitation.port)
        await until(lambda: guest.record, guest)
        bot = launch("join", invitation, "--bot", "easy")
        said, complaints = bot.communicate(timeout=PATIENCE)
        assert said.startswith("Victory as Orange.") and (complaints, bot.returncode) == ("", 0)
        assert guest.roster.people[1].name == "?[31mRed"
    assert [record_facts(entry.path)["winner"] for entry in saves.listing()] == [1, 1]


@pytest.fixture
def certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("it needs openssl")
    words = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=cinderhex"
    words += " -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    subprocess.run(words.split(), cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "cert.pem", tmp_path / "key.pem"


def test_a_bot_plays_over_wss_only_if_it_trusts_the_certificate(launch, certificate, capsys):
    quick = "--open", "ranks", "--rules", "army=duel", "--seats", "human,random"
    _server, invitation = serving(launch, *quick, "--certificate", certificate[0], "--key", certificate[1])
    assert invitation.secure and main(["join", str(invitation), "--bot", "easy"]) == 1
    assert capsys.readouterr().err == "cinderhex: The server's certificate is not trusted.\n"
    assert main(["join", str(invitation), "--bot", "easy", "--trust", str(certificate[0])]) == 0
    assert "as Blue. Winner:" in capsys.readouterr().out


async def test_a_ticket_keeps_the_certificate_for_rejoin_but_no_key(launch, certificate, tmp_path, monkeypatch):
    _server, invitation = serving(launch, "--open", "ranks", "--certificate", certificate[0], "--key", certificate[1])
    (both := tmp_path / "both.pem").write_text("".join(it.read_text() for it in certificate), "utf-8-sig")
    monkeypatch.setattr("game.commands.play.show", lambda begin, _window: begin(None) or 0)
    monkeypatch.setattr("game.screens.online.opening.call", lambda _app, ticket, _name: ticket.release())
    assert main(["join", str(invitation), "--trust", str(both)]) == 0
    with closing(Guest(spare_ticket(), "Guest")) as guest:
        await until(lambda: guest.roster or guest.reason, guest)
        assert guest.roster and "KEY" not in guest.ticket.slip.trust.split()


async def test_behind_a_proxy_the_invitation_is_the_public_one(launch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    _server, invitation = serving(launch, "--name", "WSS://Example.org/", "--port", port)
    assert invitation[:2] == ("example.org", 443) and invitation.secure
    async with dial(invitation._replace(host="127.0.0.1", port=port, secure=False)) as connection:
        await connection.send(hello())
        assert (await hear(connection, protocol.Welcome)).code


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("serve --port {busy}", "Cannot listen on 127.0.0.1, port {busy}: "),
        ("serve --bind 1:2:3", "Cannot listen on 1:2:3"),
        ("serve --bind=", "'' is not a host's name"),
        ("serve --name example.org:80", "is not a host's name"),
        ("serve --certificate {home}/none.pem", "Cannot use the certificate"),
        ("serve --certificate {home}/junk.pem", "not a PEM certificate"),
        ("serve --key {home}/junk.pem", "--key goes with --certificate"),
        ("serve --open ranks --seats easy,hard", "make one of --seats human"),
        ("join ws://127.0.0.1:{busy}/short --bot easy", "not a whole invitation"),
        ("join ws://127.0.0.1:{busy}/{code} --bot genius", "A bot is one of"),
        ("join ws://127.0.0.1:{busy}/new-{code} --bot easy", "cannot host"),
        ("join wss://127.0.0.1:{busy}/{code} --bot easy --trust {home}/junk.pem", "PEM certificate"),
    ],
)
def test_a_mistake_gets_one_line(home, capsys, monkeypatch, words, cause):
    monkeypatch.setattr(signal, "signal", lambda *_handler: None)
    (home / "junk.pem").write_text("junk")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        blanks = {"busy": busy.getsockname()[1], "home": home, "code": "a" * 20}
        assert main([word.format(**blanks) for word in words.split()]) == 1
    said, complaint = capsys.readouterr()
    assert not said and complaint.count("\n") == 1 and cause.format(**blanks) in complaint


async def test_a_servers_words_reach_the_terminal_as_plain_text(capsys):
    async def talk(connection):
        await connection.send(encode(protocol.Notice("\x1b[2J{0}")))
        await connection.close(protocol.FINAL, "\x1b]0;\nx")

    async with guest_of(talk) as guest:
        assert await asyncio.to_thread(main, ["join", str(guest.ticket.invitation), "--bot", "easy"]) == 1
        await until(lambda: guest.status is Status.OUT, guest)
    assert capsys.readouterr().err == "cinderhex: ?[2J{0}\ncinderhex: ?]0; x\n"


async def test_a_bots_process_that_dies_or_hangs_is_replaced_and_an_unwanted_answer_goes_to_nobody(monkeypatch):
    def question(army):
        match = new_match(army=army)
        return [Question("ranks", Raw(encode(match.briefing)), 0, "easy", 1, None, Raw(encode(match.view(0))))]

    thinker = Thinker()
    unwanted = asyncio.create_task(thinker.ask(question("classic")))
    await until(lambda: thinker._process)
    unwanted.cancel()
    (answer,) = await thinker.ask(question("duel"))
    assert len(set(decode(answer.command, type=Deploy).ranks)) < 10
    thinker._process.kill()
    assert await thinker.ask(question("duel")) == [answer]
    monkeypatch.setattr(limits, "THOUGHT", 0)
    with pytest.raises(TimeoutError):
        await thinker.ask(question("duel"))
    await thinker.close()
    assert len(asyncio.all_tasks()) == 1


async def test_cuts_and_kills_of_a_real_server_lose_no_order(home):
    with closing(Server(home)) as server:
        found = await ordeal(server, cuts=10, kills=2, length=20)
    assert (found.cuts, found.kills, found.wrong_records) == (10, 2, 0) and found.matches >= 2
