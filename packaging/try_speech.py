"""Records the real voice: RulesPal reads from a rulebook through speech-dispatcher and espeak-ng.

    python packaging/try_speech.py OUTPUT_FOLDER [COMMAND ...]

Linux only. It needs Xvfb, xdotool, pulseaudio, pulseaudio-utils, speech-dispatcher and its espeak-ng module,
and runs them all on sockets of its own. The command is `rulespal` unless another is given.
"""

import array
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import wave
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

RATE = 16_000
SECONDS = 8
_LANGUAGE_OF_A_MESSAGE = re.compile(r"^language=(\S+)", re.MULTILINE)


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 90
    while not condition():
        if time.monotonic() > deadline:
            raise SystemExit(f"Waited in vain for {what}.")
        time.sleep(0.2)


def record(command: list[str], language: str, folder: Path, stack: ExitStack) -> tuple[bytes, str]:
    """The sound, and speech-dispatcher's log. Sound effects are off, so all that is heard is the voice."""
    pulse, speechd, log = folder / "pulse.sock", folder / "speechd.sock", folder / "speech-dispatcher.log"
    names = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "RULESPAL_HOME")
    env = os.environ | dict.fromkeys(names, str(folder))
    env |= {"PULSE_SERVER": f"unix:{pulse}", "SPEECHD_ADDRESS": f"unix_socket:{speechd}"}
    env |= {"QT_QPA_PLATFORM": "xcb", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    errors = stack.enter_context((folder / "errors.log").open("w"))

    def start(*arguments: str | Path, output: int = subprocess.DEVNULL) -> "subprocess.Popen[bytes]":
        process = stack.enter_context(subprocess.Popen(arguments, env=env, stdout=output, stderr=errors))
        stack.callback(process.kill)
        return process

    screen = start("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", output=subprocess.PIPE)
    assert screen.stdout
    env["DISPLAY"] = f":{int(screen.stdout.readline())}"
    modules = (
        "module-null-sink sink_name=trial",
        f"module-native-protocol-unix socket={pulse} auth-anonymous=1",
    )
    start("pulseaudio", "-n", "--exit-idle-time=-1", "--log-target=null", *(f"--load={m}" for m in modules))
    wait_for("PulseAudio", pulse.exists)
    (folder / "speechd.conf").write_text(
        'AudioOutputMethod "pulse"\nAddModule "espeak-ng" "sd_espeak-ng" ""\n'
    )
    start(
        "speech-dispatcher",
        "-s",
        "-t0",
        "-l5",
        "-C",
        folder,
        "-L",
        folder,
        "-c",
        "unix_socket",
        "-S",
        speechd,
    )
    wait_for("speech-dispatcher", speechd.exists)
    settings = {"format": "rulespal-settings", "version": 2, "content": {"volume": 0}}
    (folder / "settings.json").write_text(json.dumps(settings))
    start(*command, "read", "schattenwald", "--lang", language)

    time.sleep(1)
    idle_size = log.stat().st_size

    def ask_to_be_read_to() -> bool:
        """Only until the app calls speech-dispatcher: a key after that would stop the voice."""
        focus = ("search", "--sync", "--onlyvisible", "--name", "Schattenwald", "windowfocus")
        start("xdotool", *focus, "sleep", "1", "key", "ctrl+shift+r").wait(60)
        time.sleep(4)
        return log.stat().st_size > idle_size

    wait_for("a call to speech-dispatcher", ask_to_be_read_to)
    wait_for("the first sentence", lambda: _LANGUAGE_OF_A_MESSAGE.search(log.read_text(errors="replace")))
    formats = ("--format=s16le", f"--rate={RATE}", "--channels=1", "--latency-msec=100")
    recorder = start("parec", "-d", "trial.monitor", *formats, output=subprocess.PIPE)
    assert recorder.stdout
    return recorder.stdout.read(2 * RATE * SECONDS), log.read_text(errors="replace")


def main(output: Path, command: list[str]) -> None:
    output.mkdir(parents=True, exist_ok=True)
    for language in ("de", "en"):
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as stack:
            sound, log = record(command, language, Path(folder), stack)
        (output / f"{language}.log").write_text(log)
        with wave.open(str(output / f"{language}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(sound)
        samples, tenth = array.array("h", sound), RATE // 10
        voiced = sum(max(samples[at : at + tenth]) > 500 for at in range(0, len(samples), tenth)) / 10
        spoken = _LANGUAGE_OF_A_MESSAGE.findall(log)[-1:]
        print(f"{language}.wav: speech in {voiced} of {SECONDS} s, language {spoken}")
        if voiced < SECONDS / 3 or [each[:2] for each in spoken] != [language]:
            raise SystemExit(f"That is not speech in {language}. See {output / language}.log.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or ["rulespal"])
