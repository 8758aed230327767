// Where an installed cabinet keeps things.

export const USER = "stackade";
export const UNIT = "stackade.service";
export const UNIT_FILE = `/etc/systemd/system/${UNIT}`;
/** Holds `releases/`, and the links `current` and `previous`. */
export const PROGRAM_FOLDER = "/opt/stackade";
export const CURRENT = `${PROGRAM_FOLDER}/current`;
export const PREVIOUS = `${PROGRAM_FOLDER}/previous`;
export const COMMAND = "/usr/local/bin/stackade";
export const CONFIG_FOLDER = "/etc/stackade";
export const CONFIG_FILE = `${CONFIG_FOLDER}/cabinet-config.json`;
export const DATA_FOLDER = "/var/lib/stackade";
export const CACHE_FOLDER = "/var/cache/stackade";
/** Each USB stick is mounted in a folder under this. */
export const STICKS_FOLDER = "/media/stackade";
/** While this is beside the config, the cabinet leads through its first boot. */
export const FIRST_BOOT_NAME = "first-boot.json";
/** While this is in the data folder, there are outputs to put to rest when the host ends. */
export const OUTPUTS_NAME = "outputs.json";
/** The host's exit status when no way of drawing gave a picture. */
export const NO_PICTURE_STATUS = 3;
