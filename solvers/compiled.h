#pragma once

#include <array>
#include <map>

#include "problems/evaluation.h"
#include "solvers/prefix_sums.h"
#include "solvers/solver.h"

namespace gridcheck {

/// Expressions compiled for one case, as instructions on registers. The locals are the first registers.
/// It shares no arithmetic with Evaluator, and throws ExpressionError wherever that would.
class Machine {
 public:
  struct Routine {
    int first = 0;
    int end = 0;
    int result = 0;
  };

  /// It throws TooLarge rather than make copies and sums of tables that do not fit in `memory`, of
  /// which its owner has `taken` some.
  Machine(const Case& instance, std::size_t locals, double memory = default_memory_budget(),
          double taken = 0);

  /// The expression must outlive the machine. Compiling moves the locals.
  Routine compile(const Expression& expression);
  Routine compile(const std::optional<Expression>& expression, std::int64_t fallback);
  std::int64_t* locals() { return registers_.data(); }

  std::int64_t run(Routine routine) {
    if (routine.first != routine.end) execute(routine);
    return registers_[routine.result];
  }

  /// The instructions and the cells gone through so far.
  std::int64_t work() const { return work_; }
  double bytes() const { return bytes_; }

 private:
  /// Beside the arithmetic: `conditional` jumps if its operand is 0, `number` copies it and jumps, and `&&`
  /// and `||` keep its truth and jump if that decides.
  struct Instruction {
    Node::Op op = Node::Op::number;
    int result = 0;
    std::array<int, 5> operands{};
    /// The table; or where to jump.
    int target = 0;
    const Expression* source = nullptr;
  };

  /// They are made once scanning has cost as much as making them.
  struct LazySums {
    std::int64_t scanned = 0;
    PrefixSums sums;
  };

  struct Cells {
    /// Only where the case does not hold the values that expressions see.
    Table translated;
    const Table* table = nullptr;
    bool is_rectangle = true;
    bool has_first_rows = false;
    LazySums totals;
    std::map<std::int64_t, LazySums> counts;
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> first_rows;
  };

  int add_register(std::int64_t value = 0);
  int emit(const Node& node, const Expression& source);
  int emit_choice(const Node& node, const Expression& source);
  void load(int table);
  void charge(double further_bytes) const { charge_memory(taken_ + bytes_ + further_bytes, memory_); }
  void take(double bytes) {
    charge(bytes);
    bytes_ += bytes;
  }
  void execute(Routine routine);
  std::int64_t over_box(const Instruction& instruction);
  std::int64_t first_row(const Instruction& instruction);
  [[noreturn]] void fail(const Instruction& instruction, std::string_view what) const;
  [[noreturn]] void fail_outside(const Instruction& instruction, std::int64_t row, std::int64_t col) const;

  const Case& instance_;
  double memory_;
  double taken_;
  std::vector<std::int64_t> registers_;
  std::vector<Instruction> code_;
  std::vector<Cells> tables_;
  std::int64_t work_ = 0;
  double bytes_ = 0;
};

}  // namespace gridcheck
