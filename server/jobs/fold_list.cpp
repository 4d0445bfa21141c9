#include "server/jobs/fold_list.h"

#include <llvm/ADT/iterator.h>

namespace verifold {

Json listFolds(const FoldOptions& options) {
  Json list = Json::array();
  const std::vector<const Fold*> folds = options.select();
  for (const Fold& fold : llvm::make_pointee_range(folds))
    list.push_back({{"name", fold.name},
                    {"family", fold.family()},
                    {"identity", fold.identity},
                    {"conditions", fold.conditions},
                    {"aliases", fold.aliases()},
                    {"example", fold.example()}});
  return {{"folds", std::move(list)}};
}

} // namespace verifold
