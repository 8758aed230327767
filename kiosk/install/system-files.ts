import {
  CACHE_FOLDER,
  CONFIG_FILE,
  CONFIG_FOLDER,
  CURRENT,
  DATA_FOLDER,
  NO_PICTURE_STATUS,
  OUTPUTS_NAME,
  STICKS_FOLDER,
  UNIT_FILE,
  USER,
} from "./places.ts";

export interface SystemFile {
  readonly path: string;
  readonly purpose: string;
  readonly text: string;
}

const UNIT_TEXT = `[Unit]
Description=Stackade arcade cabinet
Documentation=file://${CURRENT}/docs/install.md
# seatd lends the screen. A login session (PAMName=) could too, but would move the host out of this unit,
# where it could neither feed the watchdog nor be stopped.
Wants=seatd.service
After=seatd.service systemd-user-sessions.service plymouth-quit-wait.service getty@tty1.service
Conflicts=getty@tty1.service display-manager.service
StartLimitIntervalSec=0

[Service]
User=${USER}
StateDirectory=stackade
StateDirectoryMode=0750
CacheDirectory=stackade
RuntimeDirectory=stackade
RuntimeDirectoryMode=0700
RuntimeDirectoryPreserve=restart
WorkingDirectory=${DATA_FOLDER}
Environment=XDG_RUNTIME_DIR=%t/stackade LIBSEAT_BACKEND=seatd
TTYPath=/dev/tty1
TTYVHangup=yes

ExecStartPre=${CURRENT}/back-off
# The service menu writes the config, even after root has put a new one there.
ExecStartPre=-+chown -R ${USER}: ${CONFIG_FOLDER} ${DATA_FOLDER}
ExecStartPre=-+chvt 1
# Or a graphics driver that is still loading would be taken for one that does not work.
ExecStartPre=-udevadm settle --timeout=30
ExecStartPre=-+${CURRENT}/one-screen
ExecStart=${CURRENT}/stackade start --kiosk --compositor --config ${CONFIG_FILE} --data ${DATA_FOLDER}
ExecStopPost=-${CURRENT}/rest-outputs
ExecStopPost=-+${CURRENT}/reboot-if-dark

# The host says when it is ready and then feeds the watchdog, both through systemd-notify.
Type=notify
NotifyAccess=all
WatchdogSec=8
WatchdogSignal=SIGKILL
TimeoutStartSec=120
TimeoutStopSec=5
Restart=always
RestartSec=1

[Install]
WantedBy=multi-user.target
`;

const POLKIT_TEXT = `polkit.addRule(function (action, subject) {
  if (subject.user === "${USER}" && /^org\\.freedesktop\\.timedate1\\.set-(time|timezone|ntp)$/.test(action.id)) {
    return polkit.Result.YES;
  }
});
`;

const EFI_PARTITION = "c12a7328-f81f-11d2-ba4b-00a0c93ec93b";

const UDEV_TEXT = `SUBSYSTEM=="input", ENV{ID_INPUT_JOYSTICK}=="1", GROUP="input", MODE="0660"

# Lamps, the coin meter and the lock-out are LEDs to Linux. They have no device node, so GROUP= would do nothing.
ACTION!="remove", SUBSYSTEM=="leds", TEST=="brightness", \\
  RUN+="/bin/chgrp ${USER} '/sys%p/brightness'", RUN+="/bin/chmod g+w '/sys%p/brightness'"

# A FAT or exFAT stick is mounted for the service menu, and written at once so that it can be pulled out.
# The boot partition of a machine that runs from USB is not a stick.
ACTION=="add", SUBSYSTEM=="block", SUBSYSTEMS=="usb", ENV{ID_FS_TYPE}=="vfat|exfat", \\
  ENV{ID_PART_ENTRY_TYPE}!="${EFI_PARTITION}", ENV{ID_FS_LABEL}!="boot|bootfs|system-boot|RASPIFIRM", \\
  RUN{program}+="/usr/bin/systemd-mount --no-block --collect --automount=no --owner=${USER} \\
  --options=sync,nosuid,nodev,noexec $devnode ${STICKS_FOLDER}/%k"
`;

function systemFile(path: string, purpose: string, text: string, comment = "#"): SystemFile {
  return { path, purpose, text: `${comment} Written by \`stackade install\`, which will write it again.\n${text}` };
}

export const USERS_FILE = systemFile(
  "/etc/sysusers.d/stackade.conf",
  "an unprivileged user with the screen, sticks and sound",
  `u ${USER} - "Stackade cabinet" ${CACHE_FOLDER}\n${["video", "render", "input", "audio"].map((group) => `m ${USER} ${group}\n`).join("")}`,
);

const UNIT_SYSTEM_FILE = systemFile(UNIT_FILE, "runs the cabinet on tty1, for ever", UNIT_TEXT);

/** Everything that `install` writes under /etc and `uninstall` removes. The config is not among them. */
export const SYSTEM_FILES: readonly SystemFile[] = [
  USERS_FILE,
  UNIT_SYSTEM_FILE,
  systemFile("/etc/polkit-1/rules.d/50-stackade.rules", "the service menu may set the clock", POLKIT_TEXT, "//"),
  // systemd moves the clock on to the time of this file, at boot and whenever network time is turned back on.
  systemFile(
    "/etc/systemd/system/systemd-timesyncd.service.d/stackade.conf",
    "the service menu may set the clock back",
    "[Service]\nExecStopPost=+/bin/rm -f /var/lib/systemd/timesync/clock\n",
  ),
  systemFile("/etc/udev/rules.d/90-stackade.rules", "opens the joysticks and LEDs, and mounts USB sticks", UDEV_TEXT),
  // cage never blanks the screen, so only the machine's own sleep has to be stopped.
  systemFile(
    "/etc/systemd/logind.conf.d/stackade.conf",
    "no sleep when idle or when a lid is shut",
    "[Login]\nIdleAction=ignore\nHandleLidSwitch=ignore\nHandleSuspendKey=ignore\nHandleHibernateKey=ignore\n",
  ),
  systemFile(
    "/etc/systemd/system.conf.d/stackade.conf",
    "a hardware watchdog, if there is one, reboots a hung machine",
    "[Manager]\nRuntimeWatchdogSec=15\n",
  ),
  systemFile(
    "/etc/systemd/journald.conf.d/stackade.conf",
    "the system's log stays under 200 MB",
    "[Journal]\nSystemMaxUse=200M\n",
  ),
];

/** The scripts that go in each release, by name. */
export const SCRIPTS: Readonly<Record<string, string>> = {
  stackade: `#!/bin/sh
release=$(dirname "$(readlink -f "$0")")
# This makes ${DATA_FOLDER} the default data folder of the commands that report on the cabinet.
[ "$1" = start ] || export XDG_DATA_HOME=${DATA_FOLDER.replace(/\/stackade$/, "")}
exec "$release/node" "$release/dist/node/kiosk/cli.js" "$@"
`,
  "one-screen": `#!/bin/sh
# cage before 0.1.5 spreads the game over every screen, so all but the first are turned off until the next boot.
cage -v 2>&1 | grep -q 'version 0\\.1\\.[0-4]\\b' || exit 0
grep -lx connected "\${1:-/sys/class/drm}"/card*-*/status | tail -n +2 | while read -r status; do echo off > "$status"; done
`,
  "rest-outputs": `#!/bin/sh
# The watchdog kills the driver of the outputs with the host, and a coil must not be left on.
data=\${1:-${DATA_FOLDER}}
release=$(dirname "$(readlink -f "$0")")
[ ! -e "$data/${OUTPUTS_NAME}" ] || exec "$release/node" "$release/dist/node/kiosk/outputs/driver-process.js" "$data"
`,
  "reboot-if-dark": `#!/bin/sh
# A GPU that has hung may come back only with the machine. Not soon after a boot, so that someone can still log in.
[ "$EXIT_STATUS" = ${NO_PICTURE_STATUS} ] && [ "$(cut -d. -f1 /proc/uptime)" -gt 900 ] && systemctl reboot --no-block
exit 0
`,
  "back-off": `#!/bin/sh
# Waits longer the more starts there have been in ten minutes. systemd has its own back-off only from version 254.
cd "$RUNTIME_DIRECTORY" || exit 0
find . -maxdepth 1 -name 'started.*' -mmin +10 -delete
starts=$(find . -maxdepth 1 -name 'started.*' | wc -l)
mktemp started.XXXXXX >/dev/null
[ "$starts" -lt 4 ] || sleep $((starts < 9 ? 1 << (starts - 3) : 60))
`,
};
