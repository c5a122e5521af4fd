#include "game/voyage/rules/mutation.hpp"

namespace zygote::voyage {

std::optional<Mutation> mutationNamed(std::string_view name) {
  for (const MutationInfo& info : kMutations) {
    if (info.name == name) return info.mutation;
  }
  return std::nullopt;
}

std::vector<Mutation> MutationSet::select(bool wanted) const {
  std::vector<Mutation> selected;
  for (const MutationInfo& info : kMutations) {
    if (has(info.mutation) == wanted) selected.push_back(info.mutation);
  }
  return selected;
}

}  // namespace zygote::voyage
