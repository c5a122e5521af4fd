#include "session/run_records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace zygote {

std::optional<std::size_t> RunRecords::enter(const RunRecord& record) {
  if (record.score == 0) return std::nullopt;
  if (record.daily && (!bestDaily || std::tie(record.day, record.score) > std::tie(bestDaily->day, bestDaily->score)))
    bestDaily = record;
  const auto place =
      std::ranges::find_if(best, [&record](const RunRecord& other) { return other.score < record.score; });
  const auto index = static_cast<std::size_t>(place - best.begin());
  best.insert(place, record);
  best.resize(std::min(best.size(), kMaxBest));
  return index < kMaxBest ? std::optional(index) : std::nullopt;
}

void RunRecords::retireSaved() {
  if (saved && !saved->place.cheated) enter(saved->record);
  saved.reset();
}

std::string today() {
  const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

}  // namespace zygote
