import { useMutation } from "@tanstack/react-query";

import { api, body, multipart, unwrap } from "@/lib/api/client";
import { refreshEverything } from "@/lib/api/queries";
import { saveFile } from "@/lib/files";

const timeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

interface Import {
  file: File;
  dateOrder?: "DMY" | "MDY" | "YMD";
  overwrites?: boolean;
}

export function useImport() {
  return useMutation({
    mutationFn: (wanted: Import) =>
      unwrap(
        api.POST("/api/career/applications/import", {
          body: { ...wanted, timeZone: timeZone() },
          bodySerializer: ({ overwrites = false, ...fields }) =>
            multipart({ ...fields, overwrites: String(overwrites) }),
        }),
      ),
    onSuccess: refreshEverything,
    meta: { inline: true },
  });
}

export async function exportApplications(format: "csv" | "xlsx" | "ics", name: string) {
  const params = { query: { format, timeZone: timeZone() } };
  const file = await body(api.GET("/api/career/applications/export", { params, parseAs: "blob" }));
  saveFile(file, `${name}.${format}`);
}

export async function exportDates(id: string, name: string) {
  const call = api.GET("/api/career/applications/{id}/calendar", {
    params: { path: { id } },
    parseAs: "blob",
  });
  saveFile(await body(call), `${name}.ics`);
}
