export default {
  scan: "Scan to play",
  locked: "This room is locked",
  passcode: "Ask the host for the passcode",
  fullScreen: "Full screen",
  voice: "Voice",
  nicknames: "Nicknames",
  prizes: "Playing for",
};
