#pragma once

#include <algorithm>
#include <cassert>
#include <memory>
#include <utility>
#include <vector>

namespace zygote {

/// Values by frame, in a sorted array. Copies share the array until one of them is changed (copy on write), so an
/// editor can copy and compare a whole clip at every move of the mouse.
template <typename Value>
class FrameMap {
 public:
  using value_type = std::pair<int, Value>;
  using const_iterator = const value_type*;

  FrameMap() = default;
  /// They are in order of frame, with no frame twice.
  explicit FrameMap(std::vector<value_type> entries)
      : entries_(std::make_shared<std::vector<value_type>>(std::move(entries))) {
    assert(std::ranges::adjacent_find(*entries_, std::greater_equal(), &value_type::first) == entries_->end());
  }
  FrameMap(std::initializer_list<value_type> entries) : FrameMap(std::vector(entries)) {}

  std::size_t size() const { return entries_ ? entries_->size() : 0; }
  bool empty() const { return begin() == end(); }
  const_iterator begin() const { return entries_ ? entries_->data() : nullptr; }
  const_iterator end() const { return begin() + size(); }

  /// The first entry at or after that frame, or `end`.
  const_iterator from(int frame) const {
    return std::ranges::lower_bound(begin(), end(), frame, {}, &value_type::first);
  }
  /// Null if there is none at that frame.
  const Value* find(int frame) const {
    const const_iterator entry = from(frame);
    return entry != end() && entry->first == frame ? &entry->second : nullptr;
  }
  bool contains(int frame) const { return find(frame) != nullptr; }

  void set(int frame, const Value& value) {
    const bool replaces = contains(frame);
    const std::ptrdiff_t index = from(frame) - begin();
    const auto place = own().begin() + index;
    if (replaces) {
      place->second = value;
    } else {
      entries_->insert(place, {frame, value});
    }
  }

  /// These entries and the other's, which win where both have a frame.
  FrameMap overlaidBy(const FrameMap& other) const {
    if (empty()) return other;
    std::vector<value_type> merged;
    merged.reserve(size() + other.size());
    std::ranges::set_union(other, *this, std::back_inserter(merged), {}, &value_type::first, &value_type::first);
    return FrameMap(std::move(merged));
  }

  bool operator==(const FrameMap& other) const {
    return entries_ == other.entries_ || std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::vector<value_type>& own() {
    if (entries_.use_count() != 1) entries_ = std::make_shared<std::vector<value_type>>(begin(), end());
    return *entries_;
  }

  std::shared_ptr<std::vector<value_type>> entries_;  ///< May be null when empty.
};

}  // namespace zygote
