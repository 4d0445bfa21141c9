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

install_from_debian() {
  prefix=/usr/lib/llvm-22
  local package missing=() as_root=()
  while read -r package; do
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing+=("$package")
  done <"$root/scripts/debian-packages.txt"
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
}

case ${VERIFOLD_PACKAGES:-${conda_tool:+conda}} in
  conda) install_from_conda ;;
  debian | "") install_from_debian ;;
  *) echo "VERIFOLD_PACKAGES must be conda or debian" >&2 && exit 2 ;;
esac
export PATH=$prefix/bin:$prefix/libexec/llvm:$PATH

configure() {
  cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_C_COMPILER="$prefix/bin/clang" -DCMAKE_CXX_COMPILER="$prefix/bin/clang++"
}
