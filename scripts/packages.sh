# The distribution's packages that the scripts need, and how to get them. Sourced, not run.
# shellcheck shell=bash disable=SC2034

BUILD_PACKAGES=(
  g++ cmake ninja-build ccache pkgconf ca-certificates
  libasio-dev libssl-dev libdeflate-dev libhwy-dev libfmt-dev libspdlog-dev libyaml-cpp-dev
  nlohmann-json3-dev libcli11-dev libsqlite3-dev libpq-dev libcurl4-openssl-dev
  libmicrohttpd-dev libedit-dev libzip-dev libstb-dev liblz4-dev libxxhash-dev zlib1g-dev
)
TEST_PACKAGES=(catch2 librapidcheck-dev libbenchmark-dev openssl python3 python3-pip haproxy postgresql)
LINT_PACKAGES=(git clang-format-19 clang-tidy-22 shellcheck flake8 mypy)

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. Make sure that you have the equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  # Two scripts may run at once, and apt refuses to wait for its own lock.
  flock "${BASH_SOURCE[0]}" "${as_root[@]}" apt-get update -qq
  flock "${BASH_SOURCE[0]}" "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_test_packages() {
  install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  # A Node from elsewhere brings its own npm, and conflicts with the distribution's.
  command -v npm >/dev/null || install_packages nodejs npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --no-audit --no-fund --loglevel=error
  [[ build/python -nt tests/requirements.txt ]] ||
    python3 -m pip install --quiet --disable-pip-version-check --upgrade --target build/python \
      --requirement tests/requirements.txt
}

# Takes one folder from each package in asset-packages.txt. Whole, and with what they depend on, they fill a gigabyte.
unpack_asset_packages() {
  local package checksum folder archive
  while read -r package checksum folder; do
    archive=$(npm pack --silent "$package")
    sha256sum --check --quiet <<<"$checksum  $archive"
    mkdir -p "node_modules/${package%@*}"
    tar -xzf "$archive" -C "node_modules/${package%@*}" --strip-components 1 "package/$folder"
    rm "$archive"
  done <asset-packages.txt
}

# Checkouts that ask for the same packages share one copy, in the user's cache.
install_look_packages() {
  install_packages unifont
  command -v npm >/dev/null || install_packages nodejs npm
  [[ -d node_modules/mineflayer ]] || npm ci --no-audit --no-fund --loglevel=error
  local cache lists=(tools/look/{package.json,package-lock.json,asset-packages.txt})
  cache=${XDG_CACHE_HOME:-$HOME/.cache}/rampart/look-$(cat "${lists[@]:1}" | sha256sum | cut -c 1-16)
  mkdir -p "$cache"
  (
    flock 9
    [[ ! -f $cache/complete ]] || exit 0
    cp "${lists[@]}" "$cache"
    cd "$cache" || exit
    npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
    unpack_asset_packages
    touch complete
  ) 9>"$cache/lock"
  if [[ $(readlink tools/look/node_modules) != "$cache/node_modules" ]]; then
    rm -rf tools/look/node_modules
    ln -s "$cache/node_modules" tools/look/node_modules
  fi
}
