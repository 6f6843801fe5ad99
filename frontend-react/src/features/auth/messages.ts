import { defineMessages } from "@/lib/translation";

export default defineMessages(
  {
    tagline: "Answers from your own notes, with exact citations.",
    account: "Account name",
    password: "Password",
    passwordHint: "At least 8 characters.",
    signIn: "Sign in",
    signOut: "Sign out",
    register: "Create an account",
    setup: "Set up Xueji",
    setupHint: "Create the first account. It will be the admin, who can add other users.",
    setupRequired:
      "There is no admin yet. Open the one-time link that Xueji printed in the terminal when it started.",
    registrationClosed: "Registration is closed. Ask the admin to add you.",
    haveAccount: "I already have an account",
    forgotten: "Forgot your password?",
    forgottenHint: "It can be reset from the command line, on the machine that runs Xueji:",
  },
  {
    tagline: "用你自己的笔记回答问题，句句有出处。",
    account: "账号",
    password: "密码",
    passwordHint: "至少 8 个字符。",
    signIn: "登录",
    signOut: "退出登录",
    register: "创建账号",
    setup: "初始化学迹",
    setupHint: "创建第一个账号。它是管理员，可以添加其他用户。",
    setupRequired: "还没有管理员。请打开学迹启动时在终端里打印的一次性链接。",
    registrationClosed: "未开放注册，请联系管理员添加账号。",
    haveAccount: "我已有账号",
    forgotten: "忘记密码？",
    forgottenHint: "可以在运行学迹的机器上用命令行重置：",
  },
);
