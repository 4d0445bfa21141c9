# Run with -P. Writes a digest of the files SOURCES to the header OUTPUT. The cache key holds it, so that a
# changed prover never reuses an older one's verdicts, whether or not the version number has changed.
set(hashes "")
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} hash)
  string(APPEND hashes ${hash})
endforeach()
string(SHA256 digest "${hashes}")
string(SUBSTRING ${digest} 0 16 digest)
file(WRITE ${OUTPUT} "#pragma once\nconstexpr const char* sourceDigest = \"${digest}\";\n")
