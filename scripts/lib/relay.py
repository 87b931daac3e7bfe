"""A real Nostr relay, rust-nostr's, on this machine's loopback address. It runs until its input is closed."""

import argparse
import asyncio
import sys
import time

import nostr_sdk as nostr


class DateLimit(nostr.WritePolicy):
    """Refuses an event that is dated too far from now, as most public relays do."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds

    async def admit_event(self, event: nostr.Event, socket_addr: str) -> nostr.WritePolicyResult:
        if abs(event.created_at().as_secs() - time.time()) > self.seconds:
            return nostr.WritePolicyResult.REJECT("invalid: created_at is too far from now")
        return nostr.WritePolicyResult.ACCEPT()


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help="any free one by default")
    parser.add_argument("--store", help="a folder to keep events in, in place of memory")
    parser.add_argument("--rate", type=int, default=100_000, help="events a minute from one connection")
    parser.add_argument("--work", type=int, help="bits of proof of work to demand")
    parser.add_argument("--login", action="store_true", help="demand a login before a write")
    parser.add_argument("--date-limit", type=int, help="seconds by which an event's date may be out")
    return parser.parse_args()


async def serve(options: argparse.Namespace) -> None:
    nostr.uniffi_set_event_loop(asyncio.get_running_loop())
    builder = nostr.LocalRelayBuilder().addr("127.0.0.1")
    builder = builder.rate_limit(nostr.RateLimit(max_reqs=100, notes_per_minute=options.rate))
    if options.port:
        builder = builder.port(options.port)
    if options.store:
        builder = builder.database(await nostr.NostrLmdb.open(options.store))
    if options.work:
        builder = builder.min_pow(options.work)
    if options.login:
        builder = builder.nip42(nostr.LocalRelayBuilderNip42(mode=nostr.LocalRelayBuilderNip42Mode.WRITE))
    if options.date_limit:
        builder = builder.write_policy(DateLimit(options.date_limit))
    relay = builder.build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(serve(read_options()))
