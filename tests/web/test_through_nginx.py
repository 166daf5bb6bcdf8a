from tests.harness.caller import BETTING, DECIDING
from tests.harness.nginx import Nginx, needs_nginx


@needs_nginx
def test_a_hand_is_played_over_tls_under_the_sub_path(board, visitor):
    board.rig["cards"] = "K 9 K 8"
    address = f"https://127.0.0.1:{Nginx(board).ports['web']}/bjack"
    ann = visitor(ignore_https_errors=True)
    asked = []
    ann.page.on("request", lambda request: asked.append(request.url))
    ann.open(address).sign_up().type("p", BETTING)
    ann.type("\n", DECIDING).type("s", BETTING)
    assert ann.page.url == f"{address}/" and all(url.startswith(address) for url in asked)
    assert board.report("scores")[0]["rounds"] == 1
