#pragma once

#include <algorithm>
#include <vector>

namespace gridcheck {

/// What these vectors take, or will take when they next double.
template <class... Items>
double bytes_of(const std::vector<Items>&... vectors) {
  return static_cast<double>(((sizeof(Items) * std::max(vectors.capacity(), 2 * vectors.size())) + ...));
}

}  // namespace gridcheck
