/** The browser's own file dialogs. */

/** Resolves with nothing if the user cancels. */
export function chooseFiles(
  options: Partial<Pick<HTMLInputElement, "accept" | "multiple" | "webkitdirectory">>,
): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true }, options);
  // Safari forgets an input that is not in the document while its dialog is open.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.click();
  });
}

export function saveFrom(href: string, name: string) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** The name that the API gave a file which it made for a request. */
export function fileNameIn(headers: Headers): string {
  return decodeURIComponent(headers.get("Content-Disposition")?.split("''")[1] ?? "");
}

export function saveFile(content: Blob, name: string) {
  const href = URL.createObjectURL(content);
  saveFrom(href, name);
  // The download starts after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
