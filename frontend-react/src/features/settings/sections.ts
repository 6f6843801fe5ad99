import { ErrorLog } from "./ErrorLog";
import { EventLog } from "./EventLog";
import { General } from "./General";
import { ModelsPage } from "./models/ModelsPage";
import { Password } from "./Password";
import { UsagePage } from "./usage/UsagePage";
import { Users } from "./Users";

/** Each is a tab and a route under /settings. */
export const SECTIONS = [
  { path: "general", Component: General, forAdmin: false },
  { path: "models", Component: ModelsPage, forAdmin: false },
  { path: "usage", Component: UsagePage, forAdmin: false },
  { path: "password", Component: Password, forAdmin: false },
  { path: "users", Component: Users, forAdmin: true },
  { path: "events", Component: EventLog, forAdmin: false },
  { path: "errors", Component: ErrorLog, forAdmin: false },
] as const;
