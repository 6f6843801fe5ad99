import { createRoot } from "react-dom/client";

createRoot(document.getElementById("root")!).render(<h1>Xueji 学迹</h1>);
