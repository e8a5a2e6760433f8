"""Plays one practice game through the API, and prints how it goes.

    NARRATOR_TOKEN=nar_... python examples/practice_bot.py http://127.0.0.1:8000

Make the token under Connections on the site. The bot searches the nearest places for clues, makes
for the raft on the last day, and names the first suspect that it has not crossed off.
"""

import heapq
import os
import sys
from typing import Any
from uuid import uuid4

import httpx


class Player:
    def __init__(self, client: httpx.Client, scenario: str) -> None:
        self.client, self.base = client, "/api/v1/me"
        self.base += "/games/" + self.post("/practice", scenario=scenario)["slug"]
        self.map, self.last_day = self.get("/map"), len(self.get("")["days"])

    def get(self, path: str) -> Any:
        return self.client.get(self.base + path).raise_for_status().json()

    def post(self, path: str, **body: Any) -> Any:
        once = {"Idempotency-Key": str(uuid4())}  # with which it would be safe to send again
        response = self.client.post(self.base + path, json=body, headers=once)
        if response.status_code == 409:  # a person would be shown the reading first
            return self.post(path, **body, confirm=response.json()["reading"])
        if response.is_error:
            sys.exit(f"Refused: {response.json()['message']}")
        return response.json()

    def decide(self, day: int, **decision: Any) -> None:
        print(f"Day {day}:", self.post(f"/days/{day}/decisions", decision=decision)["reading"])

    def play(self) -> str:
        while not (champion := self.get("")["champion"]):
            self.take_a_turn(self.get("/knowledge"), self.get("/owed"))
        return str(champion)

    def take_a_turn(self, me: Any, owed: Any) -> None:
        for hearing in owed["hearings"]:
            truth = [each[0] if each else "I would rather not say." for each in hearing["truths"]]
            self.decide(hearing["day"], kind="answer", asker=hearing["asker"], answers=truth)
        if (day := owed["may_accuse_on"]) and (len(me["suspects"]) == 1 or day == self.last_day):
            self.decide(day, kind="accuse", name=me["suspects"][0])
        if fork := owed["fork"]:
            self.decide(fork["day"], kind="choose", fork=fork["id"], option="carry-on")
        elif (day := owed["orders_open_for"]) and not owed["order"]:
            self.decide(day, kind="route", route=", ".join(self.route(me)) or "stay put")
        day = min(me["day"], self.last_day)
        self.post(f"/days/{day}/advance", close=me["day"] > self.last_day)

    def route(self, me: Any) -> list[str]:
        places = {place["at"] for place in self.map["places"]} - me["searched"].keys()
        is_done = len(me["suspects"]) == 1 or me["day"] == self.last_day or not places
        at, steps, route = me["at"], me["steps"], list[str]()
        while way := self.way(at, {self.map["raft"]} if is_done else places):
            for there in way[1:]:
                if (steps := steps - self.map["moves"][at][there]) < 0:
                    return route
                route.append(at := there)
            if is_done or (steps := steps - 1) < 0:
                break
            route.append("investigate")
            places.remove(at)
        return route

    def way(self, start: str, goals: set[str]) -> list[str]:
        """The squares from here to the nearest of these."""
        ways, seen = [(0.0, [start])], set()
        while ways:
            steps, way = heapq.heappop(ways)
            if way[-1] in goals:
                return way
            if way[-1] not in seen:
                seen.add(way[-1])
                for there, cost in self.map["moves"][way[-1]].items():
                    heapq.heappush(ways, (steps + cost, [*way, there]))
        return []


if __name__ == "__main__":
    token = {"Authorization": f"Bearer {os.environ['NARRATOR_TOKEN']}"}
    with httpx.Client(base_url=sys.argv[1], headers=token, timeout=60) as site:
        print(Player(site, "four-minutes-of-darkness").play(), "is Champion Investigator.")
