#!/usr/bin/env bash
# Speaks each argument as a sentence, and keeps the music down from the first to the last. Needs espeak-ng.
set -euo pipefail

# The claim covers what this script starts from now on, and ends when the script does.
coproc focus { baton hold --as prompt --name Assistant --pid $$; }
state='{"state":"waiting"}'
while [[ $state == *waiting* || $state == *interrupted* ]]; do read -r state <&"${focus[0]}"; done

for sentence; do espeak-ng -- "$sentence"; done
