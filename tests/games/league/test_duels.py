"""Duels between boards, through the real exchange. With WINS on every shoe, the larger bets win."""

import random as randomness
from contextlib import suppress
from itertools import count

import pytest

from door.engine import Ratio, Rules
from door.errors import Refusal
from door.games import wall
from door.games.duels import actions, records, rivals, terms
from door.games.duels.actions import DuelChanged
from door.games.duels.limits import Obstacle
from door.games.duels.stages import Stage
from door.games.league import duels, exchange, hiding
from door.games.league.wire.packets import seal
from door.games.paper import duelling as paper
from door.games.upkeep import removals, routine
from door.players.signin import namesakes
from door.store import backups
from tests.games.duels.duelling import WINS, answer, play_deals, seen, send
from tests.games.league.boards import Boards
from tests.games.league.duelling import act, disagreements, outcomes

DAY = 86400
LINKS = [("OWL", "HUB"), ("FOX", "HUB"), ("HUB", "OWL"), ("HUB", "FOX")]


class League(Boards):
    """The hub only relays the duels of OWL and FOX."""

    def __init__(self, folder, moment="2026-03-10 12:00"):
        super().__init__(folder, moment=moment)
        self.copies = count()
        self.hub, self.owl, self.fox = self.values()
        for casino in self.values():
            casino.change(regulars=False)

    def packet(self, sender, to):
        return self[sender].do(exchange.packet_for, to)

    def carry(self, sender, to, change=lambda dispatch: dispatch):
        packet = self.packet(sender, to)
        post = packet.own.duels._replace(dispatches=tuple(map(change, packet.own.duels.dispatches)))
        self.read(to, seal(packet._replace(own=packet.own._replace(duels=post)), self.keys_of(sender), to))

    def go_round(self, times=1):
        for _ in range(times):
            for sender, to in LINKS:
                self.carry(sender, to)

    def pass_days(self, days):
        for _ in range(days):
            for casino in self.values():
                casino.now += DAY
                casino.sql("SELECT 1")

    def back_up(self, casino):
        copy = self.folder / f"{next(self.copies)}.db"
        backups.back_up(casino.home, copy)
        return copy

    def restore(self, casino, copy):
        casino.restore(copy)
        casino.change(regulars=False)

    def is_silent(self):
        posts = [casino.do(duels.own_post) for casino in self.values()]
        return not any(post.dispatches or post.receipts for post in posts)

    def close(self):
        faults = [casino.faults() for casino in self.values()]
        super().close()
        assert not any(faults)


def entrant(casino, name):
    player = casino.player(name)
    casino.earn(player, 6)
    return player


def far(casino, player, name):
    return casino.do(rivals.far_callers, player, 1, name)[0].rival.id


def only(casino, player):
    [duel] = casino.do(actions.look, player).duels
    return duel


@pytest.fixture
def league(tmp_path, stack):
    """Ann calls OWL, and Bob calls FOX."""
    stack(WINS)
    league = League(tmp_path)
    league.ann, league.bob = entrant(league.owl, "Ann"), entrant(league.fox, "Bob")
    league.go_round(2)
    yield league
    league.close()


def challenge(league, deals=10):
    return send(league.owl, league.ann, far(league.owl, league.ann, "Bob"), 0, 20, "Beat that", deals)


def accept(league, bet=30, deals=10):
    return answer(league.fox, league.bob, only(league.fox, league.bob).id, bet, deals)


def stages(league):
    return [stage for casino in (league.owl, league.fox) for stage, *_ in outcomes(casino).values()]


def test_a_duel_from_the_taunt_to_the_rematch(league):
    owl, fox, ann, bob = league.owl, league.fox, league.ann, league.bob
    number = challenge(league)
    league.go_round()
    asked = only(fox, bob)
    assert (str(asked.rival.name), asked.taunt, asked.stake, asked.stacks) == ("Ann (OWL)", "Beat that", 0, None)
    assert fox.do(records.glance, bob).to_answer == (asked.rival.name,)
    assert [one.name for one in fox.do(paper.challengers, bob, 0)] == [asked.rival.name]
    assert accept(league, deals=2).ghost.stack == 1040
    league.go_round()
    assert seen(owl, ann, number).stage is Stage.ACCEPTED
    assert play_deals(fox, bob, 30).duel.stacks == (1300, 1200)
    fox.do(actions.reply, bob, asked.id, "Easy")
    league.go_round()
    assert [report.duel.lead for report in owl.do(paper.own, ann, 0)] == [-100]
    result = owl.do(actions.read_result, ann, number)
    assert (result.duel.stacks, result.duel.rivals_line, len(result.rivals_deals)) == ((1200, 1300), "Easy", 10)
    assert result.shoe == fox.do(actions.read_result, bob, asked.id).shoe
    owl.do(actions.reply, ann, number, "Again")
    league.go_round(4)
    assert (only(fox, bob).rivals_line, only(fox, bob).has_news) == ("Again", True)
    assert (only(owl, ann).rival.record, fox.do(actions.look, bob).record) == ((0, 1, 0), (1, 0, 0))
    assert league.is_silent() and not outcomes(league.hub)
    assert fox.do(rivals.prospect, bob, asked.rival.id).obstacle is None


def test_it_earns_nothing(league):
    with pytest.raises(DuelChanged, match="from 0 to 0"):
        league.owl.do(actions.challenge, league.ann, far(league.owl, league.ann, "Bob"), 10, "")
    earnings = ["ledger", "tallies", "decisions", "goals_met", "ladder"]
    before = [casino.sql(f"SELECT * FROM {table}") for casino in (league.owl, league.fox) for table in earnings]
    challenge(league), league.go_round(), accept(league), league.go_round()
    assert [casino.sql(f"SELECT * FROM {table}") for casino in (league.owl, league.fox) for table in earnings] == before


def test_a_seed_leaves_only_with_a_finished_side_and_only_for_its_board(league):
    number = challenge(league, deals=9)
    [(seed,)] = league.owl.sql("SELECT lower(hex(seed)) FROM duels")
    assert seed not in repr(league.packet("OWL", "HUB"))
    play_deals(league.owl, league.ann, 20)
    league.go_round()
    assert seed in repr(league.packet("HUB", "FOX"))
    league.hub_keys = league.hub_keys.with_member("CAT")
    league.follow("HUB")
    assert "Beat that" not in repr(league.packet("HUB", "CAT"))
    accept(league, deals=1)
    league.restore(league.owl, league.back_up(league.owl))
    assert league.owl.do(actions.read_result, league.ann, number).shoe is None
    assert league.owl.do(actions.last_revealed, league.ann) is None
    assert league.owl.sql("SELECT 1 FROM finished_shoes WHERE lower(hex(seed)) = ?", seed) == []


def test_only_the_opponents_board_says_that_it_lapsed(league):
    challenge(league)
    league.pass_days(6), league.go_round(), league.pass_days(6), league.go_round()
    assert stages(league) == ["sent", "sent"]
    league.pass_days(1), league.go_round()
    assert stages(league) == ["lapsed", "lapsed"]


def test_a_result_that_is_weeks_late_still_stands(league):
    challenge(league), league.go_round(), accept(league)
    league.pass_days(terms.DAYS_KEPT + terms.DAYS_TO_HEAR + 2)
    assert only(league.owl, league.ann).stage is Stage.CALLED_OFF
    league.go_round(3)
    assert only(league.owl, league.ann).stacks == (1200, 1300)


def test_declining_and_muting(league):
    fox, bob = league.fox, league.bob
    challenge(league), league.go_round()
    fox.do(actions.decline, bob, only(fox, bob).id, True)
    league.go_round()
    assert only(league.owl, league.ann).stage is Stage.DECLINED
    assert league.owl.do(rivals.far_callers, league.ann, 1)[0].obstacle is Obstacle.DECLINED_TODAY
    league.pass_days(1)
    number = challenge(league)
    league.go_round(2)
    assert seen(league.owl, league.ann, number).stage is Stage.CALLED_OFF and not fox.do(actions.look, bob).duels
    [(muted, name)] = fox.do(wall.look, bob).muted.items()
    assert str(name) == "Ann (OWL)"
    fox.do(wall.set_muted, bob, muted, False)
    challenge(league), league.go_round()
    assert only(fox, bob).is_to_answer


def with_play(side, play):
    return side._replace(play=play)


BAD_CHALLENGES = {
    "seed": lambda one: one._replace(seed="zz"),
    "short seed": lambda one: one._replace(seed="00"),
    "stage": lambda one: one._replace(stage="won"),
    "era": lambda one: one._replace(era=one.era + 1),
    "decks": lambda one: one._replace(rules=(("decks", "100000"),)),
    "fraction": lambda one: one._replace(rules=(("decks", "1.5"),)),
    "unknown rule": lambda one: one._replace(rules=(("wild", "true"),)),
    "contradiction": lambda one: one._replace(rules=(("bet_step", "1"),)),
    "nobody": lambda one: one._replace(opponent=one.opponent._replace(number=-5)),
    "no name": lambda one: one._replace(name=" "),
    "unfinished": lambda one: one._replace(challenger=with_play(one.challenger, one.challenger.play[:9])),
    "eleven deals": lambda one: one._replace(challenger=with_play(one.challenger, ((10, "S"),) * 11)),
    "over the limit": lambda one: one._replace(challenger=with_play(one.challenger, ((500, "S"),) * 10)),
    "moves": lambda one: one._replace(challenger=with_play(one.challenger, ((10, "S S"),) * 10)),
    "an unasked result": lambda one: one._replace(stage="played", opponent=with_play(one.opponent, ((10, "S"),) * 10)),
}


@pytest.mark.parametrize("spoil", BAD_CHALLENGES.values(), ids=BAD_CHALLENGES)
def test_a_bad_challenge_costs_only_itself(league, spoil):
    cy = entrant(league.owl, "Cy")
    send(league.owl, cy, far(league.owl, cy, "Bob"), 0)
    challenge(league)
    league.carry("OWL", "HUB", lambda one: spoil(one) if one.name == "Ann" else one)
    league.carry("HUB", "FOX"), league.carry("FOX", "HUB"), league.carry("HUB", "OWL")
    assert str(only(league.fox, league.bob).rival.name) == "Cy (OWL)"
    assert (only(league.owl, league.ann).stage, only(league.owl, cy).stage) == (Stage.CALLED_OFF, Stage.SENT)


BAD_RESULTS = {
    "the challenger's play": lambda one: one._replace(challenger=with_play(one.challenger, ((10, "S"),) * 10)),
    "the seed": lambda one: one._replace(seed="ab" * 32),
    "the rules": lambda one: one._replace(rules=(("decks", "1"),)),
    "an illegal bet": lambda one: one._replace(opponent=with_play(one.opponent, ((500, "S"),) * 10)),
    "another player": lambda one: one._replace(opponent=one.opponent._replace(number=7)),
}


@pytest.mark.parametrize("spoil", BAD_RESULTS.values(), ids=BAD_RESULTS)
def test_a_result_that_does_not_replay_is_not_believed(league, spoil):
    challenge(league), league.go_round(), accept(league)
    league.carry("FOX", "HUB", spoil), league.carry("HUB", "OWL")
    duel = only(league.owl, league.ann)
    assert (duel.stage, duel.rival.record.met) == (Stage.CALLED_OFF, 0)


def test_a_board_cannot_flood_another(league):
    challenge(league)
    packet = league.packet("OWL", "HUB")
    [one] = packet.own.duels.dispatches
    flood = [one._replace(key=str(at), challenger=one.challenger._replace(number=at // 2)) for at in range(500)]
    post = packet.own.duels._replace(dispatches=(one._replace(taunt="x" * 5000), *flood))
    league.hub.do(exchange.take, packet._replace(own=packet.own._replace(duels=post)))
    league.carry("HUB", "FOX")
    asked = league.fox.do(actions.look, league.bob).duels
    assert len({duel.rival.id for duel in asked}) == len(asked) == terms.MOST_RECEIVED_FROM_A_BOARD
    assert league.fox.sql("SELECT count(*) FROM far_receipts") == [(duels.MOST_TO_A_BOARD,)]
    assert league.fox.sql("SELECT count(*) FROM far_players") == [(1 + len(asked),)]
    assert league.fox.do(rivals.prospect, league.fox.player("Di"), league.bob).obstacle is None


def test_the_challengers_rules_hold_on_both_boards(league):
    rules = Rules(decks=1, blackjack_pays=Ratio(6, 5), surrender="late", insurance=False, min_bet=20, bet_step=20)
    league.owl.change(rules=rules)
    challenge(league), league.go_round()
    assert accept(league, 40).duel.rules == rules
    league.go_round()
    assert only(league.owl, league.ann).stacks == (2200, 2400)


def test_challenges_that_cross_both_stand(league):
    challenge(league), send(league.fox, league.bob, far(league.fox, league.bob, "Ann"), 0)
    league.go_round(2)
    assert stages(league) == ["sent"] * 4


@pytest.mark.parametrize("was_heard", [True, False])
@pytest.mark.parametrize("taken", ["before", "challenging", "sent", "answering"])
@pytest.mark.parametrize("tag", ["OWL", "FOX", "HUB"])
def test_a_restore_lets_no_shoe_be_played_again(league, tag, taken, was_heard):
    casino = league[tag]
    copies = {"before": league.back_up(casino)}
    challenge(league, deals=3)
    copies["challenging"] = league.back_up(casino)
    play_deals(league.owl, league.ann, 20), league.go_round()
    copies["sent"] = league.back_up(casino)
    accept(league, deals=3)
    copies["answering"] = league.back_up(casino)
    play_deals(league.fox, league.bob, 30)
    league.go_round(4 if was_heard else 0)
    league.restore(casino, copies[taken])
    for _ in range(8):
        league.go_round()
        for board, player in ((league.owl, league.ann), (league.fox, league.bob)):
            assert not any(duel.is_to_answer or duel.is_to_play for duel in board.do(actions.look, player).duels)
    if tag == "FOX" and not was_heard:
        assert set(stages(league)) == {"called off"}
    else:
        ann, bob = only(league.owl, league.ann), only(league.fox, league.bob)
        assert (ann.stacks, ann.rival.record) == ((1200, 1300), (0, 1, 0))
        assert (bob.stacks, bob.rival.record) == ((1300, 1200), (1, 0, 0))
    assert league.is_silent()


def test_a_restored_hub_cannot_bring_an_old_challenge_back(league):
    challenge(league), league.carry("OWL", "HUB")
    copy = league.back_up(league.hub)
    league.go_round(), accept(league), league.go_round(4)
    league.pass_days(terms.DAYS_KEPT + 1), league.go_round()
    league.restore(league.hub, copy)
    for _ in range(2):
        league.carry("HUB", "FOX"), league.carry("FOX", "HUB")
    assert league.fox.do(actions.look, league.bob).duels == []


def test_a_new_player_with_an_old_id_is_a_stranger(league):
    owl, fox = league.owl, league.fox
    copy = league.back_up(fox)
    cy = entrant(fox, "Cy")
    league.go_round()
    old_cy = far(owl, league.ann, "Cy")
    league.restore(fox, copy)
    fox.now += 60
    assert entrant(fox, "Cy") == cy
    send(owl, league.ann, old_cy, 0, deals=9)
    league.go_round(), play_deals(owl, league.ann, 20), league.go_round(2)
    assert fox.do(actions.look, cy).duels == [] and only(owl, league.ann).stage is Stage.CALLED_OFF


def ban(casino, player):
    casino.do(removals.ban, player, True)


def delete(casino, player):
    casino.do(removals.delete, player)


def merge(casino, player):
    casino.do(removals.merge, player, casino.player(f"Heir of {player}"))


def rename(casino, player):
    casino.do(namesakes.rename, player, f"Zed {player}")


def switch_off(casino, player):
    casino.change(duels=False)


@pytest.mark.parametrize(
    ("change", "side", "is_accepted", "ending"),
    [
        *((change, side, False, "called off") for change in (ban, delete, switch_off) for side in ("ann", "bob")),
        *((change, side, False, "lapsed") for change in (merge, rename) for side in ("ann", "bob")),
        *((change, side, True, "played") for change in (ban, delete, merge, rename) for side in ("ann", "bob")),
        (switch_off, "ann", True, "played"),
        (switch_off, "bob", True, "called off"),
    ],
)
def test_the_sysops_changes_end_alike_on_both_boards(league, change, side, is_accepted, ending):
    challenge(league), league.go_round()
    if is_accepted:
        accept(league, deals=1)
    change(league.owl if side == "ann" else league.fox, getattr(league, side))
    league.go_round(2), league.pass_days(8), league.go_round(4)
    assert stages(league) == [ending, ending] and not disagreements([league.owl, league.fox]) and league.is_silent()


def test_a_rename_and_a_ban_reach_the_other_board(league):
    challenge(league), league.go_round(3)
    league.owl.do(namesakes.rename, league.ann, "Zed (net)"), league.go_round()
    assert str(only(league.fox, league.bob).rival.name) == "Zed [net] (OWL)"
    accept(league), ban(league.owl, league.ann), league.go_round()
    duel = only(league.fox, league.bob)
    assert (str(duel.rival.name), duel.taunt) == ("Someone", "")


def test_a_hidden_player_is_neither_seen_nor_heard(league):
    fox, bob = league.fox, league.bob
    cy = league.owl.player("Cy")  # who is on no ladder
    send(league.owl, cy, far(league.owl, cy, "Bob"), 0, taunt="Rude"), league.go_round()
    fox.do(hiding.hide, "Cy (OWL)")
    assert fox.do(actions.look, bob).duels == fox.do(rivals.far_callers, bob, 9, "Cy") == []
    league.go_round(), send(league.owl, cy, far(league.owl, cy, "Bob"), 0), league.go_round(2)
    assert set(stages(league)) == {"called off"} and fox.do(actions.look, bob).duels == []


def test_a_board_that_is_removed_or_leaves(league):
    challenge(league), league.go_round()
    league.remove("FOX"), league.carry("HUB", "OWL"), league.fox.do(exchange.follow, None)
    assert stages(league) == ["called off", "called off"] and league.is_silent()
    assert league.owl.do(rivals.far_callers, league.ann, 9) == league.fox.do(rivals.far_callers, league.bob, 9) == []


def test_rivals_are_found_by_name_tag_or_board(league):
    entrant(league.hub, "Foxy"), entrant(league.hub, "Bob")
    league.fox.do(exchange.follow, league.keys_of("FOX").roster._replace(board_name="The Fox Den"))
    league.go_round()

    def found(spelling):
        return [str(one.rival.name) for one in league.owl.do(rivals.far_callers, league.ann, 9, spelling)]

    assert found("fox") == ["Bob (FOX)", "Foxy (HUB)"]
    assert found("bob (hub)") == ["Bob (HUB)"] and found("The Fox Den") == ["Bob (FOX)"] and found("%") == []


def test_only_a_record_outlasts_a_duel(league):
    cy = league.owl.player("Cy")
    send(league.owl, cy, far(league.owl, cy, "Bob"), 0), league.go_round()
    league.fox.do(actions.decline, league.bob, only(league.fox, league.bob).id)
    challenge(league), league.go_round(), accept(league), league.go_round(4)
    league.pass_days(terms.DAYS_KEPT + 1), league.go_round(2)
    tables = ("far_duels", "far_receipts", "far_players", "far_records")
    assert [league.fox.sql(f"SELECT count(*) FROM {table}")[0][0] for table in tables] == [0, 0, 1, 1]


@pytest.mark.unix
@pytest.mark.parametrize("seed", [0, 1, 15])
def test_boards_agree_whatever_happens_to_the_post(tmp_path, monkeypatch, seed):
    random, league, names = randomness.Random(seed), League(tmp_path), count()
    monkeypatch.setattr(terms, "DAYS_KEPT", 100)  # so that each record can be checked against its duels
    casinos = list(league.values())
    for casino in casinos:
        casino.now += random.uniform(0, 20 * 3600)
        for _ in range(3):
            entrant(casino, f"Player {next(names)}")
    league.go_round(2)
    copies = {tag: [league.back_up(casino)] for tag, casino in league.items()}
    in_the_post, results = [], {}
    for _ in range(400):
        tag = random.choice(list(league))
        casino, chance = league[tag], random.random()
        if chance < 0.3:
            act(casino, random)
        elif chance < 0.93:
            sender, to = random.choice(LINKS)
            in_the_post = [*in_the_post[-15:], (to, league.write(sender, to))]
            for to, data in (random.choice(in_the_post), random.choice(in_the_post[-2:])):
                with suppress(Refusal):  # for its date
                    league.read(to, data)
        elif chance < 0.96:
            league.pass_days(random.choice((1, 1, 4)))
        elif chance < 0.975:
            copies[tag].append(league.back_up(casino))
        elif chance < 0.985:
            league.restore(casino, random.choice(copies[tag]))
        elif chance < 0.99:
            casino.change(duels=False), casino.do(routine.catch_up), casino.change(duels=True)
        else:
            [player] = random.choice(casino.sql("SELECT id FROM players ORDER BY id"))
            random.choice((ban, delete, merge, rename))(casino, player)
            entrant(casino, f"Player {next(names)}")
        for key, outcome in outcomes(casino).items():
            if outcome[0] == "played":
                assert results.setdefault(key, outcome) == outcome, "a shoe was played twice"
    league.go_round(4)
    league.pass_days(terms.DAYS_TO_FINISH + 1)  # one that was withdrawn too late is still being played
    league.go_round(10)
    assert results and not disagreements(casinos) and league.is_silent()
    for casino in casinos:
        [(played,)] = casino.sql(
            "SELECT count(*) FROM duels JOIN duel_sides ON duel_id = id WHERE stage = 'played' AND player_id"
        )
        assert casino.sql("SELECT total(won + lost + tied) FROM far_records") == [(played,)]
    league.close()
