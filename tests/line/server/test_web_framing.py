from tests.line.server.test_web import fetch, serve


def framers(port):
    return fetch(port)[1]["Content-Security-Policy"].partition("frame-ancestors ")[2]


def test_nobody_may_frame_the_page_by_default(board):
    assert framers(serve(board).ports["web"]) == "'none'"


def test_only_plain_names_from_web_origins_reach_the_policy(board):
    origins = ["https://BBS.example.org", "http://192.0.2.1:8080", "https://*.example.org"]
    port = serve(board, web_origins=origins).ports["web"]
    assert framers(port) == "https://bbs.example.org:443 http://192.0.2.1:8080"


def test_scores_with_a_slash_lead_to_the_scores_unless_they_are_off(board):
    status, headers, _ = fetch(serve(board).ports["web"], "/scores/")
    assert (status, headers["Location"]) == (301, "../scores")
    assert fetch(serve(board, web_scores=False).ports["web"], "/scores/")[0] == 404
