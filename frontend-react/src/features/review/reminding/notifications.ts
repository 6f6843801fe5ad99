/** Over plain HTTP, as on a phone, a browser withholds notifications or always denies them. */
export function notificationPermission(): NotificationPermission | "unavailable" {
  return window.isSecureContext && "Notification" in window ? Notification.permission : "unavailable";
}

export function notify(title: string, body: string, onClick: () => void) {
  if (notificationPermission() !== "granted") return;
  try {
    // The tag makes one of the notifications that two tabs send at the same moment.
    const notification = new Notification(title, { body, tag: "xueji-review", icon: "/favicon.svg" });
    notification.onclick = () => {
      window.focus();
      notification.close();
      onClick();
    };
  } catch {
    // Chrome on Android lets only a service worker notify. The notice in the page is still there.
  }
}
