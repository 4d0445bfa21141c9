verifold_layer(report
  SOURCES counterexample_text.cpp error.cpp formats.cpp json.cpp junit.cpp markdown.cpp printable.cpp report.cpp
    sarif.cpp text.cpp widths.cpp
  USES nlohmann_json::nlohmann_json
  LLVM support)
