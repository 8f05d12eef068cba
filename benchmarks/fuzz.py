"""Fuzzes our parsers with atheris, under caps on time and memory. Usage: fuzz.py [PARSER]"""

import subprocess
import sys

import atheris

with atheris.instrument_imports(include=["grader"]):
    from measuring import OUT
    from parsers import PARSERS

CAPS = ["-max_total_time=60", "-timeout=2", "-rss_limit_mb=1024", "-max_len=4096"]


def fuzz(name):
    parser, corpus = PARSERS[name], OUT / "fuzz" / name
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(parser.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = [*CAPS, f"-artifact_prefix={corpus}-", "-verbosity=0", "-print_final_stats=1"]
    atheris.Setup([__file__, str(corpus), *options], lambda data: parser.accepts(data) and None)
    atheris.Fuzz()


if __name__ == "__main__":
    if sys.argv[1:]:
        fuzz(sys.argv[1])
    failed = [name for name in PARSERS if subprocess.call([sys.executable, __file__, name])]
    sys.exit(f"Faults found in: {', '.join(failed)}" if failed else 0)
