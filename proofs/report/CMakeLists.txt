verifold_layer(report
  SOURCES counterexample_text.cpp error.cpp json.cpp printable.cpp report.cpp text.cpp
  USES nlohmann_json::nlohmann_json
  LLVM support)
