"""What the server gives to whom, and whom it drops."""

import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect as open_socket

from game.cli import main
from game.cli.arguments import parse
from game.kiosk.config import KioskConfig
from game.phones import addresses, site
from game.phones.messages import Page
from game.scenes import Context, Screen
from tests.phones.client import PATIENCE, Client, eventually, open_phones, press, socket_address, written


def get(server, path="{token}"):
    address = urlsplit(server.addresses[0])
    connection = HTTPConnection(address.netloc, timeout=PATIENCE)
    connection.request("GET", path.format(token=address.path))
    response = connection.getresponse()
    return response.status, response.read()


def test_the_page_and_its_files_are_served_under_the_token_however_it_is_typed(server):
    token = urlsplit(server.addresses[0]).path
    for path in token, f"{token}/", token.upper(), f"{token}?from=camera":
        status, body = get(server, path)
        assert status == 200 and f'<base href="{token}/">'.encode() in body
    assert {get(server, f"{token}/{name}")[0] for name in site._FILES} == {200}


def test_nothing_else_is_served(server, monkeypatch):
    monkeypatch.setattr(site, "AFTER_A_WRONG_GUESS", 0)
    for path in "/", "/page.js", "/socket", "/aaaaaaaa", "{token}x", "{token}/../kiosk.toml":
        assert get(server, path) == (404, b"")


def test_requests_from_one_address_wait_behind_its_wrong_guess(server, monkeypatch):
    waiting, real_sleep = [], site.asyncio.sleep

    async def sleep(seconds):
        waiting.append(seconds)
        while waiting:
            await real_sleep(0.001)

    monkeypatch.setattr(site, "asyncio", SimpleNamespace(Lock=site.asyncio.Lock, sleep=sleep))
    with ThreadPoolExecutor() as pool:
        wrong = pool.submit(get, server, "/guess")
        eventually(lambda: waiting)
        right = pool.submit(get, server)
        with pytest.raises(TimeoutError):
            right.result(0.1)
        assert waiting.pop() == 0.5
        assert (wrong.result()[0], right.result()[0]) == (404, 200)


def test_a_page_from_another_origin_is_refused(server):
    own = f"http://{urlsplit(server.addresses[0]).netloc}"
    with open_socket(socket_address(server), origin=own, proxy=None):
        pass
    for origin in "http://example.invalid", "null", own + "1":
        with pytest.raises(InvalidStatus, match="403"), open_socket(socket_address(server), origin=origin, proxy=None):
            pass


def test_a_bad_message_drops_the_phone(connect):
    for text in (
        "",
        "[]",
        b"\xff",
        '{"kind": "hello"}',
        '{"kind": "page", "line": "x"}',
        '{"kind": "ping", "sent": 1e999}',
        '{"kind": "answer", "number": 1, "path": []}',
        '{"kind": "answer", "number": 1, "path": ["fox"], "seat": 2}',
        '{"x": ' + "[" * 4000,
    ):
        phone = connect()
        phone.socket.send(text)
        assert phone.reason == "bad_message", text


def test_a_message_may_have_4096_bytes_and_no_more(connect):
    phone, ping = connect(), '{"kind": "ping", "sent": 7}'
    phone.socket.send(ping.ljust(4096))
    eventually(lambda: phone.receive()["kind"] == "pong")
    phone.socket.send(ping.ljust(4097))
    assert phone.reason == "too_long"


def test_the_31st_message_in_a_second_drops_the_phone(connect, monkeypatch):
    monkeypatch.setattr("game.phones.server.perf_counter", lambda: 5.0)
    phone = connect()
    for number in range(31):
        phone.send(kind="ping", sent=number)
    assert phone.reason == "too_fast"
    assert sum('"pong"' in text for text in phone.received) == 30


def test_the_13th_phone_is_dropped_and_a_sleeping_one_keeps_its_place(connect, join):
    sleeper = join("fox")
    sleeper.sleep()
    assert len({connect().phone.number for _ in range(11)}) == 11
    assert connect().reason == "full"
    assert connect(secret=sleeper.secret).page["name"] == "Fox"


def test_a_second_tab_is_another_phone_while_the_first_is_open_and_a_copy_replaces_it(connect, join):
    first = join("fox")
    assert "owl" in connect(borrowed=first.secret).ids
    copy = connect(secret=first.secret)
    assert (first.reason, copy.page["name"]) == ("elsewhere", "Fox")
    copy.sleep()
    assert connect(borrowed=first.secret).page["name"] == "Fox"


def test_a_phone_that_reads_nothing_holds_up_nobody(server, connect):
    slow, other = connect(), connect()
    phone = slow.phone
    with slow.socket.recv_flow_control:  # its thread stops reading
        for number in range(4):
            server.show(phone, Page("x" * 4_000_000, number=number))
            assert other.tap(*(("leave", "sure") if number % 2 else ("fox",))).page["name"] == (
                "" if number % 2 else "Fox"
            )


def test_the_likeliest_address_comes_first(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    found = [
        adapter("lo", "127.0.0.1"),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        adapter("eth0", "10.0.0.4", "169.254.3.3"),
        adapter("wlan0", ("fe80::1", 0, 2), ("2001:db8::7", 0, 0), "192.168.1.20"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    assert addresses.hosts_for("0.0.0.0") == ["192.168.1.20", "10.0.0.4", "192.168.56.1"]
    assert addresses.hosts_for("::") == ["2001:db8::7"]  # such a socket serves no IPv4 address
    del found[1:]
    assert addresses.hosts_for("0.0.0.0") == ["127.0.0.1"] and addresses.hosts_for("::") == ["::1"]


def test_by_default_only_the_address_that_is_shown_is_listened_on(rig, monkeypatch):
    hosts = ["127.0.0.2", "127.0.0.3", "127.0.0.4"]
    try:
        socket.create_server((hosts[0], 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    monkeypatch.setattr("game.phones.server.hosts_for", lambda _: hosts)
    rig.app.phones_at = Context.phones_at
    server = open_phones(rig)
    port, phone = urlsplit(server.addresses[0]).port, Client(rig).tap("fox")

    def is_served(host):
        with socket.socket() as visitor:
            return not visitor.connect_ex((host, port))

    assert list(filter(is_served, hosts)) == hosts[:1]
    with socket.create_server((hosts[1], port)):  # an address that cannot be had is passed over
        press(rig, "address")
    eventually(lambda: list(filter(is_served, hosts)) == hosts[2:])
    assert f"{hosts[2]}:{port}" in written(rig) and get(server)[0] == 200
    assert phone.tap("leave", "sure").page["name"] == ""
    press(rig, "address")
    eventually(lambda: list(filter(is_served, hosts)) == hosts[:1])
    press(rig, "off", "off")
    assert phone.reason == "ended"
    phone.hang_up()


@pytest.mark.parametrize(("flags", "at"), [("--phones", (None, 0)), ("--phones-at :0", ("", 0))])
def test_only_phones_at_can_ask_for_every_network(flags, at):
    assert parse(flags.split()).phones_at == at


def test_a_slow_phone_gets_the_whole_of_a_file(server, monkeypatch, tmp_path):
    (file := tmp_path / "large").write_bytes(bytes(20_000_000))  # more than the system buffers
    monkeypatch.setitem(site._FILES, "font.ttf", (file, "font/ttf"))
    address = urlsplit(server.addresses[0])
    connection = HTTPConnection(address.netloc, timeout=PATIENCE)
    connection.request("GET", f"{address.path}/font.ttf")
    response = connection.getresponse()
    time.sleep(0.7)  # longer than a socket gets to say goodbye
    assert len(response.read()) == file.stat().st_size


def test_nothing_of_it_is_imported_until_it_is_asked_for_and_it_needs_nothing_that_a_build_leaves_out(tmp_path):
    script = f"""
import sys
from tools.packaging.program import _LEFT_OUT
sys.modules.update(dict.fromkeys(_LEFT_OUT.split()))
from game.app import launcher
from game.cli import main
from game.scenes.screens import load_scenes
load_scenes()

def run(arcade):
    print(sorted(name for name in ("websockets", "segno", "ifaddr", "game.phones") if name in sys.modules))
    arcade.render()
    arcade.close()

launcher.run = run
for flags in [], ["--phones-at", "127.0.0.1:0"]:
    main(["--data-dir", {str(tmp_path)!r}, *flags])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert not done.returncode, done.stderr
    before, address, after = done.stdout.splitlines()[-3:]
    assert (before, after) == ("[]", "['game.phones', 'ifaddr', 'segno', 'websockets']")
    assert address.startswith("http://127.0.0.1:") and len(urlsplit(address).path) == 9


def test_a_kiosk_has_no_phones_screen(start):
    rig = start(KioskConfig())
    rig.scenes.reset(Screen.SEATS, "mine")
    assert not rig.scenes.offers(Screen.PHONES)
    assert "phones" not in [button.id for button in rig.scenes.top.buttons()]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--kiosk --phones-at 127.0.0.1:0", "kiosk never listens"),
        ("--phones simulate mine --bots easy,easy", "only for"),
        ("play 7 --phones", "only for"),
        ("--phones-at 8000", "not a host and a port"),
        ("--phones-at 127.0.0.1:65536", "not a host and a port"),
    ],
)
def test_bad_flags_are_refused_with_the_cause(capsys, words, cause):
    assert main(words.split()) == 2
    assert cause in capsys.readouterr().err


def test_a_port_that_is_in_use_is_named_on_the_command_line_and_on_the_screen(capsys, tmp_path, start):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--data-dir", str(tmp_path), "--phones-at", f"127.0.0.1:{port}"]) == 2
        assert f"cannot listen for phones at 127.0.0.1:{port}" in capsys.readouterr().err
        rig = start()
        rig.app.phones_at = "127.0.0.1", port
        rig.scenes.open(Screen.PHONES)
    rig.arcade.canvas.written = written = []
    rig.picture()
    assert not rig.app.phones and any("cannot listen" in line.text for line in written)
