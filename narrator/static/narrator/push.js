// Subscribes this browser to notifications, and gives the subscription to the site.

const form = document.querySelector("[data-push-key]");

function bytes(base64url) {
  const text = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(text, (letter) => letter.charCodeAt(0));
}

async function subscribe() {
  // First of all: Safari asks only while the tap is fresh.
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Error("Allow this site’s notifications in your browser’s settings first.");
  }
  await navigator.serviceWorker.register(form.dataset.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = bytes(form.dataset.pushKey);
  const earlier = await pushManager.getSubscription();
  const itsKey = earlier && new Uint8Array(earlier.options.applicationServerKey);
  if (earlier && `${itsKey}` !== `${applicationServerKey}`) await earlier.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

if (form) {
  const button = form.querySelector("[value=device]");
  const status = form.querySelector("[role=status]");
  const isPossible = "serviceWorker" in navigator && "PushManager" in window;
  button.hidden = !isPossible;
  status.textContent = isPossible ? "" : "This browser cannot show notifications from this page.";
  button.addEventListener("click", async (event) => {
    event.preventDefault();
    try {
      form.elements.subscription.value = JSON.stringify(await subscribe());
      form.requestSubmit(button);
    } catch (error) {
      status.textContent = `Notifications are not on. ${error.message}`;
    }
  });
}
