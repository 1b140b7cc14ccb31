"""A runner bot. Usage: python3 bot.py ws://localhost:8080/ws [ROOM-CODE]

It needs the `websockets` package.
"""
import asyncio
import json
import math
import sys

import websockets

JUMP_TICKS = 45
LEAD_TICKS = 50  # A press is sent early, so that ping cannot make it late.


async def play(url: str, code: str = "") -> None:
    my_id, seated, cleared_x, lands_on_tick = "", False, 0.0, 0
    async with websockets.connect(url) as socket:  # type: ignore[attr-defined]
        async def send(kind: str, **fields: object) -> None:
            await socket.send(json.dumps({"type": kind, **fields}))

        await send("hello", name="Python bot", bot=True, state_lanes="own")
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "error":
                print(message["message"], file=sys.stderr)
            seated = seated or message["type"] == "room"
            # An error may come unasked, and ends nothing while the bot has its seat.
            if message["type"] == "left" or (message["type"] == "error" and not seated):
                sys.exit(1)
            if message["type"] == "welcome":
                my_id = message["id"]
                await send("join" if code else "create", code=code, game="runner")
                await send("ready", ready=True)
            if message["type"] == "hand":  # It places nothing, so nobody should wait.
                await send("ready", ready=True)
            for me in (it for it in message.get("standings", []) if it["id"] == my_id):
                return print(f"Score {me['score']}, replay {me['replay']}")
            if message["type"] != "state":
                continue
            for me in (it for it in message["players"] if it["id"] == my_id):
                ahead = [it for it in me["things"] if it["kind"] == "obstacle" and it["x"] > cleared_x]
                if not ahead:
                    continue
                end_x = ahead[0]["x"]
                for it in ahead:  # Obstacles that stand close together take one jump.
                    end_x = it["x"] + it["w"] if it["x"] - end_x < 20 else end_x
                take_off_x = min(end_x - 39 * me["speed"], ahead[0]["x"] - 65)
                due = max(message["tick"] + math.ceil((take_off_x - me["x"]) / me["speed"]), lands_on_tick)
                if due <= message["tick"] + LEAD_TICKS:
                    await send("input", tick=due, action=True)
                    cleared_x, lands_on_tick = end_x, due + JUMP_TICKS


asyncio.run(play(*sys.argv[1:]))
