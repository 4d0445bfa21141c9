name: verifold
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Libraries
  - llvmdev=22.1.0
  - libz3=4.15.3
  - cadical=3.0.1
  - cli11=2.7.2
  - cpp-httplib=0.43.2
  - nlohmann_json=3.12.0
  - gtest=1.18.0
  - libsqlite=3.54.1
  - libhiredis=1.3.0
  - openssl=3.6.5
  - zlib=1.3.2
  - zstd=1.5.7
  - libxml2-devel=2.15.4
  # Toolchain
  - clangxx=22.1.0
  - lld=22.1.0
  - libstdcxx-devel_linux-64=16.2.0
  - sysroot_linux-64=2.34
  - cmake=4.4.4
  - ninja=1.13.2
  - nodejs=22.22.3
  # Tests and linters
  - llvm-tools=22.1.0
  - clang-tools=22.1.0
  - lit=22.1.1
  - python=3.13
  - mypy=1.20.0
  - shellcheck=0.11.0
  - valkey-server=9.1.0
