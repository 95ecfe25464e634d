"""A reader gets every signal once, or is told that some may have been lost."""

from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa

from kibitz.store import signals, tables
from kibitz.store.connecting import open_database
from kibitz.store.signals import SignalReader, Topic


@pytest.fixture
def opened(address, monkeypatch):
    monkeypatch.setattr(signals, "ROWS_KEPT", 6)
    monkeypatch.setattr(signals, "_PRUNE_EVERY", 2)
    with closing(open_database(address)) as database:
        yield database


def send(database, *subjects):
    for subject in subjects:
        with database.writing() as connection:
            signals.send(database, connection, Topic.ROW, [subject])


def subjects(reader):
    lines = reader.read()
    return lines and [line.split()[-1] for line in lines]


def test_a_reader_that_keeps_up_gets_each_signal_while_old_ones_are_pruned(opened):
    reader = SignalReader(opened)
    assert reader.read() is None
    for _ in range(8):
        send(opened, *"abc")
        assert (subjects(reader), subjects(reader)) == (["a", "b", "c"], [])
    with opened.reading() as connection:
        assert len(connection.execute(sa.select(tables.signals)).all()) == 7


@pytest.mark.parametrize("before", ["", "a"])
def test_a_reader_that_falls_behind_is_told_once(opened, before):
    send(opened, *before)
    reader = SignalReader(opened)
    reader.read()
    send(opened, *"bcdefghijk")
    assert reader.read() is None
    send(opened, "l")
    assert subjects(reader) == ["l"]


def test_postgresql_wakes_listeners_without_waiting_for_their_next_poll(cluster):
    address = cluster()
    with closing(open_database(address)) as database, psycopg.connect(address) as listener:
        listener.execute("LISTEN kibitz")
        listener.commit()
        send(database, "a")
        assert list(listener.notifies(timeout=30, stop_after=1))


def test_a_signal_that_is_rolled_back_never_arrives(opened):
    def fail():
        with opened.writing() as connection:
            signals.send(opened, connection, Topic.ROW, ["undone"])
            raise LookupError

    send(opened, "earlier")
    reader = SignalReader(opened)
    reader.read()
    with pytest.raises(LookupError):
        fail()
    send(opened, "a")
    assert subjects(reader) == ["a"]
