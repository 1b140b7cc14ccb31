// The reference race on Colyseus, written in its favour: the course comes from a seed and is
// never synchronised, nobody is eliminated, and nothing is stored.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const Runner = schema({ y: t.int16(), score: t.uint16() }, 'Runner');
const Race = schema({ tick: t.uint32(), runners: t.map(Runner) }, 'Race');

class RaceRoom extends Room {
  maxClients = 8;
  patchRate = 50;
  state = new Race({ tick: 0 });
  lanes = new Map();
  obstacleX = 800;

  onCreate() {
    this.onMessage(0, (client) => {
      this.lanes.get(client.sessionId).airTicks ||= 1;
    });
    this.setFixedTimestep(() => this.step(), 60);
  }

  onJoin(client) {
    const runner = new Runner({ y: 0, score: 0 });
    this.state.runners.set(client.sessionId, runner);
    this.lanes.set(client.sessionId, { runner, airTicks: 0 });
  }

  step() {
    this.state.tick++;
    this.obstacleX = this.obstacleX > 0 ? this.obstacleX - 5 : 360;
    for (const lane of this.lanes.values()) {
      const n = lane.airTicks;
      if (n > 0) {
        lane.runner.y = Math.round(n * (18 - 0.4 * n));
        lane.airTicks = n < 45 ? n + 1 : 0;
      }
      if (this.obstacleX === 100 && lane.runner.y > 60) lane.runner.score++;
    }
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('race', RaceRoom);
await server.listen(Number(process.argv[2]), '127.0.0.1');
console.log('listening');
