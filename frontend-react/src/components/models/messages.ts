import { defineMessages } from "@/lib/translation";

export default defineMessages(
  {
    paused:
      "Background work that needs a model is paused until midnight: {{used}} tokens were used today, and the daily budget is {{budget}}. Questions are still answered.",
    changeBudget: "Change the budget",
    explain: "Explain from general knowledge",
    needsModel: "With a model, Xueji can explain this from general knowledge.",
    setUp: "Set up a model",
    notYours: "Not from your notes",
    unchecked:
      "A model wrote this from general knowledge. It cites nothing, was not checked, and may be wrong.",
    notExplained: "The explanation could not be written.",
    writing: "Writing…",
    saveNote: "Save as a generated note",
    openNote: "Open the saved note",
  },
  {
    paused:
      "需要模型的后台任务已暂停，午夜后继续：今天已用 {{used}} token，每日预算为 {{budget}}。提问不受影响。",
    changeBudget: "调整预算",
    explain: "用通用知识解释",
    needsModel: "配置模型后，学迹可以用通用知识解释这个问题。",
    setUp: "配置模型",
    notYours: "并非来自你的笔记",
    unchecked: "以下内容由模型凭通用知识写成，没有引用，未经核对，可能有误。",
    notExplained: "未能生成解释。",
    writing: "正在撰写…",
    saveNote: "保存为模型生成的笔记",
    openNote: "打开已保存的笔记",
  },
);
