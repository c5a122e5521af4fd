#include "game/view_params.hpp"

namespace zygote {

std::string withKeyLabels(std::string_view message, const KeyLabels& labels) {
  std::string result;
  while (!message.empty()) {
    const std::size_t close = message.front() == '{' ? message.find('}') : std::string_view::npos;
    const auto label = close == std::string_view::npos ? labels.end() : labels.find(message.substr(1, close - 1));
    if (label == labels.end()) {
      result += message.front();
      message.remove_prefix(1);
    } else {
      constexpr std::string_view kOr = " or ";
      if (label->second == kNoKeyLabel && result.ends_with(kOr)) {
        result.resize(result.size() - kOr.size());
      } else {
        result += label->second;
      }
      message.remove_prefix(close + 1);
    }
  }
  return result;
}

}  // namespace zygote
