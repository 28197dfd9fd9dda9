#pragma once

#include <gridcheck/board.h>
#include <gridcheck/function.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include <string>

/// Defines a GoogleTest case `Suite.PROPERTY` for every property that applies to the problem, which is a
/// catalogue name or the path of a problem file.
///
/// The function takes a `const gridcheck::Board&`, and K as well if the problem reads one. It returns an
/// integer, anything else that prints as one, or a std::optional that is empty when no placement is legal.
#define GRIDCHECK_TESTS(Suite, problem, ...)                                                        \
  [[maybe_unused]] static const bool gridcheck_tests_##Suite = ::gridcheck::detail::register_tests( \
      #Suite, problem, ::gridcheck::detail::adapt(#__VA_ARGS__, __VA_ARGS__), __FILE__, __LINE__)

namespace gridcheck {

/// Legal boards of the problem, of every shape and density up to its limits (or to 10 a side, if it has
/// none). They grow with RapidCheck's size, and shrink within the limits.
rc::Gen<Board> boards(const std::string& problem);

/// The same, but small enough for a brute force: at most 36 cells, and mostly 20 or fewer.
rc::Gen<Board> small_boards(const std::string& problem);

/// The boards one step simpler, for `rc::gen::shrink` on a generator of your own.
rc::Seq<Board> shrink_board(const Board& board);

}  // namespace gridcheck
