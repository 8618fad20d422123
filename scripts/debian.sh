# shellcheck shell=bash
# Other releases of Debian, kept in a cache folder and never installed. Sourced by the other scripts.

# shellcheck disable=SC2034  # used by the scripts that source this one
rigs=${BATON_RIGS:-${XDG_CACHE_HOME:-$HOME/.cache}/baton}
debian_mirror=${BATON_DEBIAN_MIRROR:-http://deb.debian.org/debian}
# A mirror that is a snapshot has signed indexes whose date has passed.
snapshot_options=(${BATON_DEBIAN_SNAPSHOT:+-o Acquire::Check-Valid-Until=false})

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# unpack_debian FOLDER SUITE ARCHITECTURE PACKAGE...: unpacks the packages and their dependencies. Needs no root.
unpack_debian() {
  local folder=$1 suite=$2 architecture=$3 work=$1.apt package
  shift 3
  mkdir -p "$folder" "$work"/{state/lists/partial,cache/archives/partial,none}
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $debian_mirror $suite main" >"$work/sources.list"
  : >"$work/status"
  local apt=(apt-get -qq -o "Dir::Etc::sourcelist=$work/sources.list" -o "Dir::Etc::sourceparts=$work/none"
    -o "Dir::Etc::parts=$work/none" -o "Dir::State=$work/state" -o "Dir::State::status=$work/status"
    -o "Dir::Cache=$work/cache" -o Acquire::Languages=none -o Acquire::Retries=3 -o "APT::Sandbox::User=$(id -un)"
    -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture" "${snapshot_options[@]}")
  "${apt[@]}" update >&2
  "${apt[@]}" install -y --download-only --no-install-recommends "$@" >&2
  for package in "$work"/cache/archives/*.deb; do dpkg -x "$package" "$folder"; done
  rm -r "$work"
}

# make_root ROOT SUITE DEPENDENCY...: makes a Debian system, or adds to it. Dependencies are written as in Depends.
make_root() {
  local system=$1 suite=$2
  shift 2
  [[ $(cat "$system/etc/baton-root" 2>/dev/null) != "$*" ]] || return 0
  if [[ ! -e $system/etc/baton-root ]]; then
    echo "Installing Debian $suite in $system" >&2
    mkdir -p "${system%/*}"
    as_root debootstrap --variant=minbase "$suite" "$system" "$debian_mirror" >/dev/null
    # Keeps packages from starting their services.
    printf '#!/bin/sh\nexit 101\n' | as_root install --mode 755 /dev/stdin "$system/usr/sbin/policy-rc.d"
    as_root touch "$system/etc/baton-root"
  fi
  as_root cp /etc/resolv.conf /etc/hosts "$system/etc/"
  as_root chroot "$system" apt-get update -qq "${snapshot_options[@]}" >&2
  # Packages' scripts say much about being in a root, which matters only if they fail.
  local log
  log=$(as_root env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 chroot "$system" \
    apt-get satisfy -y -qq -o Dpkg::Use-Pty=0 --no-install-recommends "$@" 2>&1 </dev/null) ||
    { tail -n 30 <<<"$log" >&2 && return 1; }
  as_root chroot "$system" apt-get clean
  as_root tee "$system/etc/baton-root" <<<"$*" >/dev/null
}

# in_root ROOT FOLDER... -- COMMAND...: runs the command there as this user, in the working directory and with an
# empty environment. The folders appear under their own paths, in mounts that end with the command.
in_root() {
  # shellcheck disable=SC2016  # The inner shell expands these.
  as_root unshare --mount bash -euc '
    user=$1 system=$2
    shift 2
    mount -t proc proc "$system/proc"
    mount --rbind /dev "$system/dev"
    while [[ $1 != -- ]]; do
      mkdir -p "$system$1"
      mount --bind "$1" "$system$1"
      shift
    done
    shift
    exec chroot --userspec "$user" "$system" env -i -C "$PWD" HOME=/tmp LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
  ' - "$(id -u):$(id -g)" "$@"
}
