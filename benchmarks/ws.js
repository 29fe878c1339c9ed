// Node's ws, sending one message of the given size to every client at 20 Hz.
import { WebSocketServer } from "ws";

const message = Buffer.alloc(Number(process.argv[2]));
const server = new WebSocketServer({ host: "127.0.0.1", port: 0, backlog: 1024 }, () =>
  console.log(String(server.address().port)),
);
setInterval(() => {
  for (const client of server.clients) client.send(message);
}, 50);
