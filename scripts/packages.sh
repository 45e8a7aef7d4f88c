# The distribution's packages that the scripts need, and how to get them. Sourced, not run.
# shellcheck shell=bash disable=SC2034

BUILD_PACKAGES=(
  g++ cmake ninja-build ccache pkgconf ca-certificates
  libasio-dev libssl-dev libdeflate-dev libfmt-dev libspdlog-dev libyaml-cpp-dev
  nlohmann-json3-dev libcli11-dev libsqlite3-dev libcurl4-openssl-dev
  libmicrohttpd-dev libedit-dev libzip-dev liblz4-dev libxxhash-dev zlib1g-dev
)
TEST_PACKAGES=(catch2 librapidcheck-dev libbenchmark-dev openssl python3)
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
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_test_packages() {
  install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}"
  # A Node from elsewhere brings its own npm, and conflicts with the distribution's.
  command -v npm >/dev/null || install_packages nodejs npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] ||
    npm ci --no-audit --no-fund --loglevel=error
}
