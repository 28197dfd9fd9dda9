#pragma once

#include <gridcheck/board.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <sstream>
#include <string>
#include <type_traits>

/// Used by GRIDCHECK_TESTS and gridcheck_add_fuzzer. Nothing in `detail` is for direct use.
namespace gridcheck::detail {

struct Function {
  std::string name;
  bool takes_k = false;
  /// The answer as text; nothing if no placement is legal.
  std::function<std::optional<std::string>(const Board&, std::int64_t k)> call;
};

template <class T>
std::optional<std::string> text_of(const T& answer) {
  std::ostringstream text;
  if constexpr (std::is_integral_v<T>) {
    text << +answer;  // a char is a number here
  } else {
    text << answer;
  }
  return text.str();
}

template <class T>
std::optional<std::string> text_of(const std::optional<T>& answer) {
  return answer ? text_of(*answer) : std::nullopt;
}

template <class Solve>
Function adapt(std::string name, Solve solve) {
  constexpr bool kTakesK = std::is_invocable_v<Solve, const Board&, std::int64_t>;
  static_assert(kTakesK || std::is_invocable_v<Solve, const Board&>,
                "the function must take (const gridcheck::Board&), or that and K");
  return {std::move(name), kTakesK, [solve](const Board& board, [[maybe_unused]] std::int64_t k) {
            if constexpr (kTakesK) {
              return text_of(solve(board, k));
            } else {
              return text_of(solve(board));
            }
          }};
}

bool register_tests(const char* suite, const std::string& problem, const Function& function, const char* file,
                    int line);

int fuzz_one_input(const std::string& problem, const Function& function, const std::uint8_t* data,
                   std::size_t size);
std::size_t fuzz_mutate(std::uint8_t* data, std::size_t size, std::size_t most_size, unsigned seed);

}  // namespace gridcheck::detail
