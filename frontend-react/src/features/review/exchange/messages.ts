import { defineMessages } from "@/lib/translation";

export default defineMessages(
  {
    exportNamed: "Export {{name}}",
    format: "Format",
    apkg: "Anki package",
    apkgHint: "Importing it into Anki again updates the cards, and makes no duplicates.",
    csv: "CSV",
    csvHint: "One row a card, for a spreadsheet or another app.",
    drop: "Drop an Anki package here",
    importHint:
      "An .apkg or .colpkg file. Each deck becomes a study material. To bring your review history, export from Anki with scheduling information.",
    choose: "Choose a file",
    uploading: "Uploading…",
    imports: "Imports",
    status: {
      PENDING: "Waiting",
      IMPORTING: "Importing",
      INDEXING: "Linking the sources",
      DONE: "Imported",
      FAILED: "Failed",
    },
    progress: "{{done, number}} of {{total, number}} cards",
    result:
      "Cards added: {{addedCount, number}} · Updated: {{updatedCount, number}} · Past reviews: {{reviewCount, number}}",
  },
  {
    exportNamed: "导出“{{name}}”",
    format: "格式",
    apkg: "Anki 牌组包",
    apkgHint: "再次导入 Anki 时会更新卡片，不会产生重复。",
    csv: "CSV",
    csvHint: "每张卡片一行，可用于表格或其他应用。",
    drop: "把 Anki 牌组包拖到这里",
    importHint:
      "支持 .apkg 和 .colpkg 文件，每个牌组会成为一份学习资料。如需保留复习记录，从 Anki 导出时请包含学习进度。",
    choose: "选择文件",
    uploading: "正在上传…",
    imports: "导入记录",
    status: {
      PENDING: "等待中",
      IMPORTING: "正在导入",
      INDEXING: "正在关联来源",
      DONE: "已导入",
      FAILED: "失败",
    },
    progress: "已处理 {{done, number}} 张，共 {{total, number}} 张",
    result:
      "新增 {{addedCount, number}} 张 · 更新 {{updatedCount, number}} 张 · 复习记录 {{reviewCount, number}} 条",
  },
);
