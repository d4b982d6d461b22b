"""python -m benchmarks.faults [--database sqlite|postgresql] [--seed N] [--kills N]

PostgreSQL needs `initdb`, `weed` and `nginx`. Exits with 1 when a promise was broken.
"""

import argparse
import asyncio
import sys
import time

from tests.support.cluster.installation import scratch_cluster
from tests.support.faults.trial import Trial


async def main(database, seed, **faults):
    started = time.monotonic()
    async with scratch_cluster(database) as cluster:
        trial = Trial(cluster, seed)
        await trial.run(**faults, tell=lambda text: print(text, file=sys.stderr))
        findings = await trial.audit()
    secrets = set(trial.purges.secrets)
    figures = {
        "seconds": round(time.monotonic() - started),
        **dict(sorted(trial.faults.items())),
        "failed model calls": trial.provider.failures,
        "requests with no answer": trial.client.unanswered,
        **dict(sorted(trial.client.acknowledged.items())),
        "WhatsApp messages left to the team": len(trial.whatsapp.left_to_team),
        "purged texts that a turn had read": len(secrets & trial.provider.shown),
        "purged texts that a reply had quoted": len(trial.purges.quoted),
        "broken promises": len(findings),
    }
    for name, figure in figures.items():
        print(f"{name:36}{figure:>6}")
    for finding in findings:
        print(*finding, sep=": ")
    return bool(findings)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--cut-replies", type=int, default=10, help="kills aimed at a sender")
    parser.add_argument("--restarts", type=int, default=10)
    parser.add_argument("--provider-failures", type=int, default=10)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
