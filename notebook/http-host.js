// Asks the program that serves the page.

import { Refusal, Unreachable } from "./protocol.js";

/** @type {import("./protocol.js").Ask} */
export async function ask(type, fields) {
  const reply = await fetch("../messages", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ type, ...fields }),
  })
    .then((response) => response.json())
    .catch((cause) => {
      throw new Unreachable("", { cause });
    });
  if (reply.fault) throw new Refusal(reply.fault);
  return reply.ok;
}
