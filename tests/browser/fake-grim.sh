#!/bin/sh
# Stands in for grim. The file `screen` in the runtime folder says what the capture of two pixels gives.
printf . >> "$XDG_RUNTIME_DIR/captures"
case $(cat "$XDG_RUNTIME_DIR/screen") in
  black) printf 'P6\n2 1\n255\n\0\0\0\0\0\0' ;;
  navy) printf 'P6\n2 1\n255\n\5\10\30\5\10\30' ;;
  game) printf 'P6\n2 1\n255\n\5\10\30\377\310\0' ;;
  missing) echo "no wl_output" >&2; exit 1 ;;
  hangs) exec sleep 600 ;;
  *) echo "failed to copy output" >&2; exit 1 ;;
esac
