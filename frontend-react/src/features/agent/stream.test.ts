import { expect, test, vi } from "vitest";

import { serve } from "@/testing/server";

import { followStream } from "./stream";

const step = (seq: number) => `id: ${seq}\nevent: agent_event\ndata: {"seq":${seq}}\n\n`;

test("a broken stream resumes after the last event that arrived whole", async () => {
  const replies = [
    `event: task\ndata: {}\n\n${step(1)}${step(2)}id: 3\nevent: agent_ev`,
    `${step(3)}event: done\ndata: {"ok":true}\n\n`,
  ];
  const resumedFrom: (string | null)[] = [];
  serve({
    "GET /api/agent/tasks/t1/stream": ({ headers }) => {
      resumedFrom.push(headers.get("Last-Event-ID"));
      return new Response(replies.shift());
    },
  });

  const seen: number[] = [];
  const closes: boolean[] = [];
  const leaving = new AbortController();
  await followStream("t1", leaving.signal, {
    onEvent: ({ seq }) => seen.push(seq),
    onOpen: vi.fn(),
    onClose(isDone) {
      closes.push(isDone);
      if (isDone) leaving.abort();
    },
  });

  expect(resumedFrom).toEqual([null, "2"]);
  expect(seen).toEqual([1, 2, 3]);
  expect(closes).toEqual([false, true]);
});
