// The service worker. It keeps no copy of any page, since pages hold secrets.

addEventListener("push", (event) => {
  const { title, path } = event.data.json();
  const options = { icon: "/icon-192.png", data: path, tag: path, renotify: true };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.openWindow(event.notification.data));
});
