export default {
  title: "Private host link",
  warning: "Whoever opens this link becomes the host. Keep it off the projector.",
  qr: "QR code of the private host link",
  link: "Host link",
  key: "Host key",
  why: "Scan it to move hosting to another device. Write down the key and the room code too: if this computer’s address changes, they get you the room back.",
  how: "Open the room at the new address, choose “I am the host” and type the key.",
};
