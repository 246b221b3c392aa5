// Never run. The type check fails if it stops objecting to any of these mistakes.

/** @param {import("../static/applet/player.js").Player} player */
export async function mistakes(player) {
  // @ts-expect-error no such command
  player.send("time.goto", { generation: "1" });
  // @ts-expect-error no such argument
  player.send("time.go_to", { generation: "1", generations: "1" });
  // @ts-expect-error no such argument, where all are optional
  player.ask("time.pause", { showing: "1" });
  // @ts-expect-error it takes none
  player.channel.send("time.play", { on: true });
  // @ts-expect-error an argument is missing
  player.send("time.go_to");
  // @ts-expect-error an argument of another type
  player.send("time.go_to", { generation: 1 });
  // @ts-expect-error the bytes are missing
  player.send("edit.pick_up", {});
  // @ts-expect-error no such field in the result
  return (await player.send("graph.update")).population;
}
