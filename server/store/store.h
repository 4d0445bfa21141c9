#pragma once

#include "server/jobs/job.h"
#include "server/store/database.h"

namespace verifold {

/// Which counterexamples to list. An empty field asks for nothing.
struct Search {
  static constexpr unsigned longestPage = 200;

  std::string function;
  std::string step; ///< A fold or a pass.
  Labels labels;
  std::string cursor; ///< The `next` of the page before.
  unsigned limit = 50;
};

/// Reports with their input files, the cache of verdicts, and an index of counterexamples.
class Store final : public VerdictCache {
public:
  explicit Store(std::string path) : database(std::move(path)) {}

  /// Gives the report its id. An empty `requestKey` keeps `findRepeat` from finding it.
  void save(Finished& finished, const std::vector<InputFile>& files, const std::string& requestKey);

  /// These two throw an Error with the code not_found.
  Report report(const std::string& id);
  std::vector<InputFile> filesOf(const std::string& id);

  std::optional<Report> findRepeat(const std::string& requestKey);
  /// The newest acceptable one of the last few reports on exactly these bytes.
  std::optional<Report> findByFiles(const std::vector<InputFile>& files,
                                    const std::function<bool(const Report&)>& accept);
  std::optional<KnownVerdict> findVerdict(const std::string& key, double timeout) override;

  /// A page, newest first, as {"items", "next"?}. Its cost is bounded, so it may be short and have a `next`.
  Json counterexamples(const Search& search);

  /// Deletes the reports and ended jobs made before that Unix time, and returns the number of reports.
  size_t prune(int64_t before);

  Database database;

private:
  std::optional<Report> findReport(const char* query, const std::string& key,
                                   const std::function<bool(const Report&)>& accept = {});
};

} // namespace verifold
