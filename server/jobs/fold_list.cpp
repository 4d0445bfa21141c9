#include "server/jobs/fold_list.h"

#include "folds/registry.h"

namespace verifold {

Json listFolds() {
  Json list = Json::array();
  for (const Fold& fold : allFolds())
    list.push_back({{"name", fold.name},
                    {"family", fold.family()},
                    {"identity", fold.identity},
                    {"conditions", fold.conditions},
                    {"aliases", fold.aliases()},
                    {"example", fold.example()}});
  return {{"folds", std::move(list)}};
}

} // namespace verifold
