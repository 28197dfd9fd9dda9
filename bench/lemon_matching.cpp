#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include "bench/baselines.h"

namespace gridcheck::bench {

int lemon_seating(const Room& room) {
  lemon::SmartGraph graph;
  std::vector<lemon::SmartGraph::Node> nodes(room.broken.size());
  graph.reserveNode(static_cast<int>(nodes.size()));
  for (std::size_t cell = 0; cell < nodes.size(); ++cell) {
    if (room.broken[cell] == 0) nodes[cell] = graph.addNode();
  }
  for (int row = 0; row < room.rows; ++row) {
    for (int col = 0; col < room.cols; col += 2) {
      const int cell = row * room.cols + col;
      if (room.broken[cell] == 0)
        room.for_each_conflict(row, col, [&](int other) { graph.addEdge(nodes[cell], nodes[other]); });
    }
  }
  lemon::MaxMatching<lemon::SmartGraph> matching(graph);
  matching.run();
  return lemon::countNodes(graph) - matching.matchingSize();
}

}  // namespace gridcheck::bench
