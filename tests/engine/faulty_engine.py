"""A UCI engine with one fault, named by its first argument. It writes its pid to the second."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

fault, pid_file = sys.argv[1:]
pids = [os.getpid()]
if fault == "stubborn":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    pids.append(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]).pid)
Path(pid_file).write_text(" ".join(map(str, pids)))


def say(text):
    end = "\r" if fault == "returns" else "\n"
    sys.stdout.buffer.write(f"{text}\n".replace("\n", end).encode("latin-1"))
    sys.stdout.flush()


def search():
    if fault == "dies":
        sys.exit("out of cheese")
    if fault == "freezes":
        time.sleep(60)
    while fault == "floods":
        say("info string " + "x" * 1000)
    if fault == "bottomless":
        say("\n".join(f"info depth {depth} score cp 20 pv e2e4" for depth in range(1, 30)))
        return
    if fault == "babbles":
        say("\xff\xfe\n\ninfo\ninfo depth x score cp\ninfo multipv 9 pv e2e4")
        say("info depth 3 score cp 12 pv e2e4 e2e4 e7e5 string depth 9\ninfo depth 4 nodes 77")
    answers = {"illegal": "e2e5", "resigns": "(none)", "passes": "0000", "blank": ""}
    if fault not in ("dawdles", "ignores"):
        say(f"bestmove {answers.get(fault, 'e2e4 ponder e2e4')}")


def relay():
    """Plays real chess, but ignores `nodes` and `searchmoves`, and has no MultiPV."""
    command = [sys.executable, "-m", "kibitz", "uci"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, text=True) as real:
        for line in sys.stdin:
            if line.strip() == "uci":
                say("id name Careless\nuciok")
            else:
                print(re.sub(r" nodes \d+| searchmoves.*", "", line), file=real.stdin, flush=True)


if fault == "careless":
    relay()
for line in sys.stdin:
    command = line.split()[0]
    if fault == "formal":
        with Path(pid_file).open("a") as log:
            log.write(f"\n{line.strip()}")
    if command == "uci" and fault == "formal":
        say("option name UCI_AnalyseMode type check default false")
        say("option name Book type string default <empty>")
        say("option name Motto type string default min or max")
        say("joho uciok\r\nregistration error")
    elif command == "register":
        say("registration checking\nregistration error")
    elif command == "uci" and fault == "pirated":
        say("uciok\ncopyprotection checking\ncopyprotection error")
    elif command == "uci" and fault != "mute":
        say("option name Style max type combo default Very wild var Very wild var Calm\nuciok")
    elif command == "isready":
        say("readyok")
        time.sleep(60 if fault == "deaf" else 0)
    elif command == "go":
        search()
    elif command == "stop" and fault in ("dawdles", "bottomless"):
        say("bestmove d2d4")
time.sleep(60 if fault == "stubborn" else 0)
