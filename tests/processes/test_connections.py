"""The bots on real servers: Discord's deferral under a held lock, and a forum read by a worker."""

import sqlite3
from contextlib import closing

import httpx

from narrator.discord.commands import definitions
from tests.narrator.discord.standin import Discord
from tests.narrator.discourse.standin import Forum
from tests.processes.running import PATIENCE, wait_until


def test_discord_is_answered_while_the_database_is_locked_and_the_order_follows(host):
    def deliver(body, headers):
        headers |= {"Content-Type": "application/json"}
        url = f"{server.address}/discord/"
        answer = httpx.post(url, content=body, headers=headers, timeout=PATIENCE, trust_env=False)
        return answer.status_code, answer.content

    with Discord(deliver) as discord:
        discord.put_commands(definitions(), {}, discord.application_id)
        host.env |= {
            "DISCORD_STAND_IN": discord.api,
            "NARRATOR_DISCORD_ID": discord.application_id,
            "NARRATOR_DISCORD_KEY": discord.public_key,
            "NARRATOR_DISCORD_TOKEN": discord.token,
        }
        server, user = host.start("serve", "--port", "0"), discord.add_user("Fan")
        server.wait_for("is running")
        host.script("start_game", "evening", "hugo")
        host.script("link_to_discord", "hugo", user.id)

        with closing(sqlite3.connect(host.data / "narrator.sqlite3", timeout=PATIENCE)) as other:
            other.execute("BEGIN IMMEDIATE")
            order = discord.command(user, "order", route="wait, investigate")
            assert order.callback == {"type": 5, "data": {"flags": 64}}
        wait_until(lambda: order.text, "the receipt")
        assert "Received" in order.text
        assert host.script("summary", "evening")["people's orders"] == [[1, "wait, investigate"]]


def test_a_worker_on_postgresql_writes_to_a_thread_and_takes_its_reply(
    database_url, redis_url, host
):
    with Forum() as forum:
        forum.add_user("bot", moderator=True)
        forum.add_user("fan")
        host.env |= {
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
            "NARRATOR_OUTLET_HOSTS": forum.host,
        }
        host.script("hand_to_a_bot", "forum", forum.url, key := forum.add_key("bot"), "fan")
        worker, beat = host.start("worker", "--loglevel", "INFO"), host.start("beat")
        [thread] = wait_until(lambda: forum.threads_of("fan"), "the first message")
        forum.reply("fan", thread, "I wait, then investigate")
        wait_until(lambda: any("Received" in post.raw for post in thread.posts), "the receipt")
        for process in (beat, worker):
            process.stop()
        assert host.script("summary", "forum")["people's orders"] == [
            [1, "I wait, then investigate"]
        ]
        assert key not in worker.output
        assert "Traceback" not in worker.output
