# Usage: tether.sh SIGNAL SECONDS COMMAND...
# Prints the command's process id, runs it, and exits with its status. When standard input closes, because the
# launcher wants the command stopped or has itself been killed, sends it SIGNAL, and SIGKILL after SECONDS.
signal=$1 seconds=$2
shift 2
trap '' INT HUP

# Job control gives each job its own process group, out of reach of the Ctrl-C that a terminal sends to the launcher's.
set -m
sh -c 'echo $$; exec "$@"' sh "$@" </dev/null &
child=$!
exec >/dev/null 2>&1
{
  read -r _
  kill "-$signal" "$child"
  while ((seconds-- > 0)); do
    sleep 1
    kill -0 "$child" || exit
  done
  kill -KILL "$child"
} &
watcher=$!
set +m

trap '' TERM
wait "$child"
status=$?
kill -KILL -- "-$watcher"
wait "$watcher"
exit "$status"
