export { Controls } from "./controls";
export { keepSubscribed } from "./state";
export { closeNotifications } from "./subscription";
