#pragma once

#include <chrono>
#include <functional>

namespace zygote {

/// Tries `work` in a silent copy of this process, and says whether it returned or threw, rather than crashed or ran
/// past `limit`. Nothing that it changes in memory is seen here. The copy has only the calling thread, so `work` must
/// not wait for another. Where no copy can be made, the answer is yes.
bool survivesRehearsal(const std::function<void()>& work, std::chrono::seconds limit);

}  // namespace zygote
