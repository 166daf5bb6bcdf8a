import re

from tests.harness.web import WebCaller


def outcomes(board):
    return dict(re.findall(r"INFO '(.*?)' (.*) after \d:\d\d:\d\d", board.log()))


def test_the_log_says_how_each_door_call_ended(board):
    quitter, dropper, banned = (board.door(name).enter_lobby() for name in ("Ann", "Bob", "Cy"))
    quitter.press("q", "Mind how you go")
    quitter.hang_up()
    dropper.hang_up()
    board.run("player", "ban", "Cy", "--yes")
    banned.send("p")
    banned.wait_for_end()
    board.door("Di", line9=0).wait_for_end()
    board.configure(idle_minutes=0.01)
    board.door("Ed").wait_for_end()
    found = outcomes(board)
    assert found.pop("Cy").startswith("was shut out")
    assert found == {
        "Ann": "quit",
        "Bob": "dropped",
        "Di": "timed out (the call's time was up)",
        "Ed": "timed out (idle)",
    }


def test_the_log_says_how_each_server_call_came_and_ended(board):
    server = board.serve("--web-port", 0)
    board.dial(server).sign_up("Ann").hang_up()
    page = WebCaller(server.ports["web"]).sign_up("Bea")
    page.send(type="signout")
    page.bye()
    page.hang_up()
    board.dial(server).sign_up("Cy")
    server.terminate()
    assert server.wait(20) == 0
    found = outcomes(board)
    assert found.pop("Cy (net)").startswith("was cut off (The casino is closing")
    assert found == {"Ann (net)": "dropped", "Bea (net)": "quit"}
    assert "'Bea (net)' called from 127.0.0.1 by web" in board.log()
