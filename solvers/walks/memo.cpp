// walk-memo: from the end of a walk backwards.
// State: a position. Recurrence: rest(position) gathers stopping there, and rest(next) for each move. It is
// found depth first, on a stack of its own. If that meets a circle, Dijkstra's algorithm takes over.
// Cost: positions * moves, and about 60 bytes a position. A rule with no moves stores nothing.

#include <queue>

#include "solvers/walks/graph.h"
#include "solvers/walks/solvers.h"

namespace gridcheck {
namespace {

template <class Count>
Answer best_start(const Case& instance, const SolveOptions& options, Scoring<Count>& scoring) {
  Explorer explorer(instance, options);
  const Score<Count> begun = scoring.start(0);
  Score<Count> total, stopped;
  Walk best;
  explorer.for_each_start([&](const std::int64_t* position, std::int64_t gain) {
    const std::optional<std::int64_t> stop_gain = explorer.stop_gain_here();
    if (!stop_gain) return;
    stopped.link = Score<Count>::kUnreached;
    scoring.add(stopped, begun, *stop_gain, 0);
    if (scoring.add(total, stopped, gain, 0))
      best.values.assign(position, position + walk_of(instance).names.size());
    explorer.spend(10);
  });
  Answer answer = scoring.finish(total);
  if (instance.problem->goal != Goal::count && total.is_reached()) answer.witness = std::move(best);
  return answer;
}

template <class Count>
class DepthFirst {
 public:
  DepthFirst(const Case& instance, const SolveOptions& options, Scoring<Count>& scoring)
      : instance_(instance), explorer_(instance, options), scoring_(scoring) {
    explorer_.further_cost = [this] {
      return Cost{scoring_.steps(), static_cast<double>(rest_.size()) * scoring_.count_bytes() +
                                        bytes_of(rest_, marks_, waiting_, path_)};
    };
    explorer_.further_footprint = [this] {
      return Footprint{2 * sizeof(Score<Count>) + scoring_.count_bytes()};
    };
  }

  /// Nothing if positions form a circle.
  std::optional<Answer> solve() {
    explorer_.add_starts(waiting_);
    make_room();
    while (!waiting_.empty()) {
      if (!path_.empty() && waiting_.size() == path_.back().first_edge) {
        marks_[path_.back().position] = Mark::done;
        path_.pop_back();
      }
      const Edge edge = waiting_.back();
      if (marks_[edge.to] == Mark::on_the_path) return std::nullopt;
      if (marks_[edge.to] == Mark::unseen) {
        open(edge.to);
      } else {
        scoring_.add(path_.empty() ? total_ : rest_[path_.back().position], rest_[edge.to], edge.gain,
                     edge.to);
        waiting_.pop_back();
        explorer_.spend(5);
      }
    }
    return answer();
  }

 private:
  enum class Mark : std::uint8_t { unseen, on_the_path, done };

  struct Visit {
    std::uint32_t position = 0;
    /// Its moves are those in `waiting_` from here on.
    std::size_t first_edge = 0;
  };

  void open(std::uint32_t position) {
    marks_[position] = Mark::on_the_path;
    path_.push_back({position, waiting_.size()});
    if (const std::optional<std::int64_t> gain = explorer_.add_moves(position, waiting_))
      rest_[position] = scoring_.start(*gain);
    make_room();
  }

  void make_room() {
    if (rest_.size() >= explorer_.size()) return;
    rest_.resize(explorer_.size() + explorer_.size() / 16);
    marks_.resize(rest_.size());
  }

  Answer answer() const {
    Answer answer = scoring_.finish(total_);
    if (instance_.problem->goal == Goal::count || !total_.is_reached()) return answer;
    std::vector<std::uint32_t> route;
    for (std::uint32_t at = total_.link; at != Score<Count>::kNoLink; at = rest_[at].link)
      route.push_back(at);
    answer.witness = explorer_.walk_through(route);
    return answer;
  }

  const Case& instance_;
  Explorer explorer_;
  Scoring<Count>& scoring_;
  std::vector<Score<Count>> rest_;
  Score<Count> total_;
  std::vector<Mark> marks_;
  std::vector<Visit> path_;
  std::vector<Edge> waiting_;
};

template <class Count>
Answer dijkstra(const Case& instance, const SolveOptions& options, Scoring<Count>& scoring) {
  WalkGraph graph(instance, options);
  require_shortest_paths(*instance.problem, std::ranges::min(graph.edges, {}, &Edge::gain).gain);
  std::vector<Score<Count>> scores = graph.scores_at_the_start(scoring);
  using Entry = std::pair<std::int64_t, std::uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> nearest;
  for (const Edge& start : graph.starts) nearest.emplace(start.gain, start.to);
  while (!nearest.empty()) {
    const Entry entry = nearest.top();
    nearest.pop();
    graph.explorer.spend(50);
    if (entry.first != scores[entry.second].best) continue;
    ++graph.explorer.visited_again;
    for (const Edge& edge : graph.moves_from(entry.second)) {
      if (scoring.add(scores[edge.to], scores[entry.second], edge.gain, entry.second))
        nearest.emplace(scores[edge.to].best, edge.to);
    }
  }
  return graph.answer_from(*instance.problem, scoring, scores);
}

}  // namespace

const Solver kWalkMemo{
    .name = "walk-memo",
    .scope = "any walk",
    .takes = [](const Problem&) { return true; },
    .cost =
        [](const Case& instance) { return Cost{steps_of_a_pass(walk_of(instance), instance.board.cells())}; },
    .solve =
        [](const Case& instance, const SolveOptions& options) {
          return with_scoring(instance, [&](auto scoring) {
            if (walk_of(instance).moves.empty()) return best_start(instance, options, scoring);
            std::optional<Answer> answer = DepthFirst(instance, options, scoring).solve();
            return answer ? std::move(*answer) : dijkstra(instance, options, scoring);
          });
        },
    .may_give_up = true,
};

}  // namespace gridcheck
