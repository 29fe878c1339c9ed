// Watches a room with nothing but docs/protocol.md, and prints who holds the ground.
// Node 22 or later:  node examples/spectator.js ws://127.0.0.1:8000/ws/ROOM

const socket = new WebSocket(process.argv[2]);
let seq;
let ground;

socket.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  if (message.type === "snapshot") {
    ground = message.ground.map((row) => [...row].map(Number));
  } else if (message.type !== "diff") {
    return;
  } else if (message.seq !== seq + 1) {
    socket.send(JSON.stringify({ type: "resync" }));
    return;
  }
  seq = message.seq;
  for (const [x, y, state] of message.cells) if (state) ground[y][x] = state;

  const held = [1, 2, 3, 4].map((species) => ground.flat().filter((g) => g === species).length);
  console.log(`generation ${message.generation}: ${held.join(" ")}`);
};

socket.onclose = ({ code, reason }) => console.log(`closed ${code} ${reason}`);
