import { Blob as NodeBlob, File as NodeFile } from "node:buffer";

import { beforeEach, expect, test, vi } from "vitest";

import { failure, serve } from "@/testing/server";

import { sortPicked } from "./picking";
import { namedAfter, recordingsIn } from "./recordings";
import { sha256 } from "./sha256";
import { firstReport, type Order, transfer } from "./transfer";

const FORMATS = {
  materials: [".md", ".pdf", ".mp4", ".srt"],
  attachments: [".png"],
  recordings: [".mp4"],
  maxBytes: 100,
  maxRecordingBytes: 200,
  chunkBytes: 4,
  offersHighPrecision: false,
};
const pick = (path: string, content = "abc") => ({
  path,
  file: new File([content], path.split("/").at(-1) ?? ""),
});
const paths = (files: { path: string }[]) => files.map(({ path }) => path);

// Node's Request cannot read jsdom's files, so these tests use Node's own.
beforeEach(async () => {
  vi.stubGlobal("File", NodeFile);
  vi.stubGlobal("Blob", NodeBlob);
  vi.stubGlobal("FormData", (await new Response(new URLSearchParams()).formData()).constructor);
});

async function send(order: Partial<Order>) {
  const whole: Order = {
    root: undefined,
    materials: [],
    attachments: [],
    kind: "WORK",
    folder: "",
    precision: "LOCAL",
    chunkBytes: FORMATS.chunkBytes,
    ...order,
  };
  let last = firstReport(whole);
  await transfer(whole, new AbortController().signal, (report) => (last = report));
  return last;
}

test("a vault is sorted into notes and images, without its hidden folders", () => {
  const picked = [
    "vault/a.MD",
    "vault/img/b.png",
    "vault/.obsidian/c.md",
    "vault/d.exe",
    "loose.pdf",
    "loose.png",
  ].map((path) => pick(path));
  const { batches, unsupported, tooLarge } = sortPicked(
    [...picked, pick("vault/big.pdf", "x".repeat(101))],
    FORMATS,
  );
  expect(
    batches.map(({ root, materials, attachments }) => [root, paths(materials), paths(attachments)]),
  ).toEqual([
    ["vault", ["vault/a.MD"], ["vault/img/b.png"]],
    [undefined, ["loose.pdf"], []],
  ]);
  expect(paths(unsupported)).toEqual(["vault/d.exe", "loose.png"]);
  expect(paths(tooLarge)).toEqual(["vault/big.pdf"]);
});

test.each([true, false])("hashes with SHA-256 (secure context: %s)", async (isSecure) => {
  vi.stubGlobal("isSecureContext", isSecure);
  expect(await sha256(new Blob(["abc"]))).toBe(
    "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
  );
});

test("a sync sends only what changed, and leaves a changed file's kind alone", async () => {
  const removed = [{ materialId: "m9", title: "gone", path: "v/gone.md" }];
  const sent: unknown[] = [];
  serve({
    "POST /api/rag/sync": () => ({
      added: ["v/new.md"],
      changed: ["v/edited.md"],
      attachments: [],
      moved: [],
      unchangedCount: 1,
      removed,
      failed: [],
      emptyCount: 0,
    }),
    "POST /api/rag/materials/upload": async (request) => {
      const form = await request.text();
      sent.push([/v\/\w+\.md/.exec(form)?.[0], form.includes("WORK")]);
    },
  });
  const report = await send({
    root: "v",
    materials: [pick("v/new.md"), pick("v/edited.md"), pick("v/same.md")],
  });
  expect(sent.sort()).toEqual([
    ["v/edited.md", false],
    ["v/new.md", true],
  ]);
  expect(report).toMatchObject({ stage: "FINISHED", tally: { added: 1, changed: 1, unchanged: 1 }, removed });
});

test("a sync reports the files that the server cannot add, and those that are empty", async () => {
  const failed = [{ path: "v/scan.pdf", reason: "It has no text." }];
  const nothing = { added: [], changed: [], attachments: [], moved: [], removed: [], unchangedCount: 0 };
  serve({ "POST /api/rag/sync": () => ({ ...nothing, failed, emptyCount: 1 }) });
  const report = await send({ root: "v", materials: [pick("v/scan.pdf"), pick("v/blank.md", "")] });
  expect(report).toMatchObject({ stage: "FAILED", refused: failed, failures: [], tally: { empty: 1 } });
});

test("a file that cannot be read stops the sync, so that it is not taken for removed", async () => {
  const sync = vi.fn();
  serve({ "POST /api/rag/sync": sync });
  const locked = pick("v/locked.md");
  vi.spyOn(locked.file, "arrayBuffer").mockRejectedValue(new Error("locked"));
  const report = await send({ root: "v", materials: [pick("v/a.md"), locked] });
  expect(sync).not.toHaveBeenCalled();
  expect(report).toMatchObject({ stage: "FAILED", failures: [{ path: "v/locked.md" }] });
});

test("one refused file does not stop the others, and only it is left to retry", async () => {
  let uploads = 0;
  serve({ "POST /api/rag/materials/upload": () => (++uploads === 1 ? failure(422, "It is empty.") : null) });
  const report = await send({ materials: [pick("bad.md"), pick("good.md")] });
  expect(report).toMatchObject({
    stage: "FAILED",
    tally: { added: 1 },
    failures: [{ path: "bad.md", reason: "It is empty." }],
  });
  expect(paths(report.remainder.materials)).toEqual(["bad.md"]);
});

test("a recording has its own limit, and finds its subtitles by name or is given them", () => {
  const picked = [
    pick("L1.mp4", "x".repeat(200)),
    pick("L10.mp4"),
    pick("l1.zh.srt"),
    pick("L2.mp4", "x".repeat(201)),
  ];
  const { batches, tooLarge } = sortPicked(picked, FORMATS);
  const subtitlesIn = (files: typeof picked) =>
    recordingsIn(files, FORMATS).map(({ subtitles }) => subtitles?.path);
  const given = namedAfter(picked[1]!, pick("other.srt").file);

  expect(paths(tooLarge)).toEqual(["L2.mp4"]);
  expect(subtitlesIn(batches[0]!.materials)).toEqual(["l1.zh.srt", undefined]);
  expect(subtitlesIn([given, ...batches[0]!.materials])).toEqual(["l1.zh.srt", "L10.srt"]);
});

test("a large file sends only the chunks that are missing or differ, and rides out a failure", async () => {
  const hashes = await Promise.all(["aaaa", "bbbb", "cc"].map((chunk) => sha256(new Blob([chunk]))));
  const chunks = [
    { index: 0, sha256: hashes[0] },
    { index: 1, sha256: "of another file" },
  ];
  const sent: unknown[] = [];
  serve({
    "POST /api/rag/materials/upload/resumable": () => ({ id: "u1", chunkBytes: 4, chunks }),
    "POST /api/rag/materials/upload/chunk": async (request) =>
      sent.push(/^(aaaa|bbbb|cc)$/m.exec(await request.text())?.[0]) === 1
        ? failure(503, "Restarting.")
        : null,
    "POST /api/rag/materials/upload/resumable/u1/finish": async (request) => {
      sent.push(await request.json());
      return { status: "JOINING" };
    },
    "GET /api/rag/materials/upload/resumable/u1": () => ({ status: "ADDED", error: null }),
  });
  const report = await send({ materials: [pick("talk.mp4", "aaaabbbbcc")] });
  expect(sent).toEqual(["bbbb", "bbbb", "cc", { sha256s: hashes }]);
  expect(report).toMatchObject({ stage: "FINISHED", bytes: { done: 10, total: 10 } });
});

test("the images of a folder are materials unless it has notes to show them", () => {
  const picked = ["vault/a.md", "vault/b.png", "photos/c.png"].map((path) => pick(path));
  const { batches } = sortPicked(picked, { ...FORMATS, materials: [".md", ".png"] });
  expect(batches.map(({ materials }) => paths(materials))).toEqual([["vault/a.md"], ["photos/c.png"]]);
});
