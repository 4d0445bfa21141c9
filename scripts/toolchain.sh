# shellcheck shell=bash
# Sourced by the other scripts. Installs what is missing and puts the toolchain on PATH.
#   VERIFOLD_PACKAGES  conda or debian; default conda where micromamba, mamba or conda is on PATH
#   VERIFOLD_ENV       where the conda environment lives; default .env in the checkout
#   VERIFOLD_BUILD     the build folder; default build in the checkout

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${VERIFOLD_BUILD:-$root/build}
conda_tool=$(command -v micromamba || command -v mamba || command -v conda || true)

install_from_conda() {
  prefix=${VERIFOLD_ENV:-$root/.env}
  if ! cmp -s "$root/environment.yml" "$prefix/environment.yml"; then
    if [ -d "$prefix/conda-meta" ]; then
      "$conda_tool" env update --quiet --prefix "$prefix" --file "$root/environment.yml"
    else
      "$conda_tool" env create --yes --quiet --prefix "$prefix" --file "$root/environment.yml"
    fi
    cp "$root/environment.yml" "$prefix/environment.yml"
  fi
}

# A package that another one provides is not missing: installing npm would remove a Node that comes with its own.
install_with_apt() {
  local package present missing=() as_root=()
  present=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides}\n' |
    sed -n 's/^installed //p' | tr -s ', ' '\n')
  for package; do
    grep -qxF "$package" <<<"$present" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}

install_from_debian() {
  prefix=/usr/lib/llvm-22
  local packages
  mapfile -t packages <"$root/scripts/debian-packages.txt"
  install_with_apt "${packages[@]}"
}

# Only the tests need it. conda-forge has no Chromium, so it is Debian's on either path.
install_browser() {
  if command -v chromium >/dev/null; then
    return
  elif command -v apt-get >/dev/null; then
    install_with_apt chromium fonts-dejavu-core
  else
    echo "the web page's tests will fail until a program named chromium is on PATH" >&2
  fi
}

case ${VERIFOLD_PACKAGES:-${conda_tool:+conda}} in
  conda) install_from_conda ;;
  debian | "") install_from_debian ;;
  *) echo "VERIFOLD_PACKAGES must be conda or debian" >&2 && exit 2 ;;
esac
export PATH=$prefix/bin:$prefix/libexec/llvm:$PATH

# shellcheck disable=SC2120 # Only some callers add options.
configure() {
  cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_C_COMPILER="$prefix/bin/clang" -DCMAKE_CXX_COMPILER="$prefix/bin/clang++" "$@"
}
